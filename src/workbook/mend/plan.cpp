#include "workbook/mend/plan.hpp"

#include "base/number.hpp"
#include "base/text.hpp"
#include "input/number.hpp"
#include "sheet/value.hpp"

namespace starwright::workbook {
namespace {

constexpr std::int64_t furthest_in_a_plan = 10'000;

/// Top, left, height and width.
std::optional<Area> read_plan_area(std::string_view text) {
    std::vector<int> figures;
    for (const std::string_view word : split(text, " ")) {
        const std::optional<std::int64_t> figure = scan_digits(word);
        if (!figure || *figure > furthest_in_a_plan) {
            return std::nullopt;
        }
        figures.push_back(static_cast<int>(*figure));
    }
    if (figures.size() != 4 || figures[2] * figures[3] == 0) {
        return std::nullopt;
    }
    return Area{0, figures[0], figures[1], figures[2], figures[3]};
}

/// `fields` holds one at least.
void add_to_plan(TabPlan& plan, PlanKind kind, Area area, std::vector<std::string> fields) {
    // These are in the order of the first kinds, each of which has one text.
    const std::array with_text{&plan.names,  &plan.labels, &plan.numbers,     &plan.formulas,
                               &plan.arrays, &plan.styles, &plan.validations, &plan.input_helps};
    switch (kind) {
    case PlanKind::merge:
        plan.merges.push_back(area);
        break;
    case PlanKind::printed:
        plan.print_area = area;
        break;
    case PlanKind::colour:
        plan.conditional_formats.push_back({area, {}});
        for (std::size_t i = 0; i + 1 < fields.size(); i += 2) {
            plan.conditional_formats.back().conditions.push_back({fields[i], fields[i + 1]});
        }
        break;
    case PlanKind::example:
    case PlanKind::given:
        (kind == PlanKind::example ? plan.examples : plan.given_labels)
            .push_back({area, std::move(fields)});
        break;
    case PlanKind::needs:
        plan.needed_tabs.push_back(fields[0]);
        break;
    case PlanKind::list:
        plan.database_range = {area, fields[0]};
        break;
    case PlanKind::ruler:
        plan.ruler = area;
        break;
    case PlanKind::width:
        plan.column_widths.push_back(static_cast<int>(input::plain_whole(fields[0]).value_or(0)));
        break;
    case PlanKind::end:
        break;
    default:
        with_text.at(static_cast<std::size_t>(kind))->push_back({area, std::move(fields[0])});
    }
}

} // namespace

std::optional<Area> TabPlan::named(std::string_view name) const {
    const auto found = std::ranges::find(names, name, &Text::text);
    return found == names.end() ? std::nullopt : std::optional(found->area);
}

std::optional<TabPlan> read_plan(std::string_view text) {
    TabPlan plan;
    std::int64_t cells = 0;
    std::string_view last_kind;
    for (const std::string_view entry : split_at(text, plan_entry_mark)) {
        std::vector<std::string_view> fields = split_at(entry, plan_field_mark);
        fields.resize(std::max<std::size_t>(fields.size(), 3));
        const std::optional<Area> area = read_plan_area(fields[1]);
        const bool is_head = cells == 0;
        if (!area || (is_head && (fields[0] != plan_mark || fields.size() < 4))) {
            return std::nullopt;
        }
        if (is_head) {
            plan.place = *area;
            plan.workbook = fields[2];
            plan.tab = fields[3];
            plan.layout = fields.size() > 5 ? scan_digits(fields[5]).value_or(0) : 0;
        }
        cells += std::int64_t{area->height} * area->width;
        last_kind = fields[0];
        if (const auto* kind = std::ranges::find(plan_kind_codes, last_kind);
            kind != plan_kind_codes.end()) {
            add_to_plan(plan, static_cast<PlanKind>(kind - plan_kind_codes.begin()), *area,
                        {fields.begin() + 2, fields.end()});
        }
    }
    const bool is_whole = last_kind == code_of(plan_kind_codes, PlanKind::end) &&
                          (plan.database_range || plan.column_widths.empty());
    return is_whole && cells <= sheet::most_result_cells ? std::optional(std::move(plan))
                                                         : std::nullopt;
}

} // namespace starwright::workbook
