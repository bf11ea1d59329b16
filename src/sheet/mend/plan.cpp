#include "sheet/mend/plan.hpp"

#include "base/number.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

std::vector<std::string> parted_by(std::string_view text, std::string_view mark) {
    std::vector<std::string> parts;
    for (std::size_t end = text.find(mark); end != std::string_view::npos; end = text.find(mark)) {
        parts.emplace_back(text.substr(0, end));
        text.remove_prefix(end + mark.size());
    }
    parts.emplace_back(text);
    return parts;
}

/// Top, left, height and width.
std::optional<Area> read_plan_area(std::string_view text) {
    constexpr std::int64_t furthest = 10'000;
    std::vector<int> figures;
    for (const std::string_view word : split(text, " ")) {
        const std::optional<std::int64_t> figure = scan_digits(word);
        if (!figure || *figure > furthest) {
            return std::nullopt;
        }
        figures.push_back(static_cast<int>(*figure));
    }
    if (figures.size() != 4 || figures[2] * figures[3] == 0) {
        return std::nullopt;
    }
    return Area{0, figures[0], figures[1], figures[2], figures[3]};
}

} // namespace

std::vector<const PlanEntry*> Plan::all(std::string_view kind) const {
    std::vector<const PlanEntry*> found;
    for (const PlanEntry& entry : entries) {
        if (entry.kind == kind) {
            found.push_back(&entry);
        }
    }
    return found;
}

const PlanEntry* Plan::first(std::string_view kind) const {
    const auto found = std::ranges::find(entries, kind, &PlanEntry::kind);
    return found == entries.end() ? nullptr : &*found;
}

std::optional<Plan> read_plan(std::string_view text) {
    Plan plan;
    std::int64_t cells = 0;
    for (const std::string& line : parted_by(text, "¶")) {
        std::vector<std::string> fields = parted_by(line, "¦");
        fields.resize(std::max<std::size_t>(fields.size(), 3));
        const std::optional<Area> area = read_plan_area(fields[1]);
        if (!area) {
            return std::nullopt;
        }
        cells += std::int64_t{area->height} * area->width;
        plan.entries.push_back({fields[0], *area, {fields.begin() + 2, fields.end()}});
    }
    const PlanEntry& head = plan.entries.front();
    if (!text.starts_with(plan_mark) || head.fields.size() < 2 ||
        plan.entries.back().kind != "end" || cells > most_result_cells) {
        return std::nullopt;
    }
    plan.place = head.area;
    plan.workbook = head.fields[0];
    plan.tab = head.fields[1];
    return plan;
}

} // namespace starwright::sheet
