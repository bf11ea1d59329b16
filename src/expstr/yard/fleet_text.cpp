#include "expstr/yard/fleet_text.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "input/count.hpp"
#include "input/headings.hpp"
#include "input/markup.hpp"
#include "input/rule_set.hpp"
#include "input/ship_names.hpp"
#include "input/tags.hpp"
#include "messages/fleet.hpp"

namespace starwright::yard {
namespace {

// Later versions read these.
constexpr std::string_view fleet_title = "Fleet list";
constexpr std::string_view limit_label = "Points limit";
constexpr std::string_view total_label = "Total";

struct Listed {
    std::string_view name;
    std::int64_t count = 1;
    bool has_times = false;
};

bool is_times(std::string_view word) {
    return word == "x" || word == "X" || word == "×";
}

/// The count at one end of a line, as in "2 x Lark", "2x Lark", "Lark x2" or "Lark, 2".
std::optional<Listed> counted_at(std::string_view line, bool at_start) {
    std::vector<std::string_view> words = split_words(line, " \t,:;|");
    if (!at_start) {
        std::ranges::reverse(words);
    }
    const std::optional<std::int64_t> count = words.size() > 1 && has_digit(words.front())
                                                  ? input::read_count(words.front())
                                                  : std::nullopt;
    if (!count) {
        return std::nullopt;
    }
    const std::size_t taken = words.size() > 2 && is_times(words[1]) ? 2 : 1;
    const auto edge = static_cast<std::size_t>(words[taken].data() - line.data());
    return Listed{at_start ? line.substr(edge) : line.substr(0, edge + words[taken].size()), *count,
                  taken == 2 || !scan_digits(words.front())};
}

/// The line, and then the line with less and less of its remarks: "Lark (68 points) - escort".
std::vector<std::string_view> without_remarks(std::string_view line) {
    constexpr std::size_t most_remarks = 4;
    std::vector<std::string_view> forms{line};
    while (forms.size() <= most_remarks) {
        std::size_t cut = 0;
        for (const std::string_view mark :
             {"(", "[", " - ", " – ", " — ", " = ", " @", ":", "\t"}) {
            const std::size_t at = forms.back().rfind(mark);
            cut = at == std::string_view::npos ? cut : std::max(cut, at);
        }
        if (cut == 0) {
            break;
        }
        forms.push_back(trim(forms.back().substr(0, cut)));
    }
    return forms;
}

bool take_known(std::string_view line, const Yard& yard, PastedFleet& fleet) {
    for (const std::string_view form : without_remarks(line)) {
        for (const std::optional<Listed>& listed :
             {std::optional(Listed{form}), counted_at(form, true), counted_at(form, false)}) {
            const auto ship =
                listed ? yard.by_key.find(input::ship_key(listed->name)) : yard.by_key.end();
            if (ship != yard.by_key.end()) {
                fleet.ships.emplace_back(yard.ships[ship->second].name(), listed->count);
                fleet.has_times = fleet.has_times || listed->has_times;
                return true;
            }
        }
    }
    return false;
}

bool take_unknown(std::string_view line, PastedFleet& fleet) {
    for (const bool at_start : {true, false}) {
        if (const std::optional<Listed> listed = counted_at(without_remarks(line).back(), at_start);
            listed && listed->has_times) {
            fleet.ships.emplace_back(listed->name, listed->count);
            fleet.unknown.emplace_back(listed->name);
            fleet.has_times = true;
            return true;
        }
    }
    return false;
}

} // namespace

std::string fleet_total(std::span<const FleetLine> lines, std::string_view limit) {
    double points = 0;
    bool is_estimated = false;
    std::vector<std::string> unpriced;
    for (const FleetLine& line : lines) {
        points += line.ship->points.value_or(0) * number(line.quantity);
        is_estimated = is_estimated || line.ship->points_are_estimated;
        if (!line.ship->points) {
            unpriced.push_back(line.ship->name());
        }
    }
    const std::string sum = limit.empty() ? say(msg::fleet::points, number_text(points))
                                          : say(msg::fleet::points_of, number_text(points), limit);
    const std::string marked = is_estimated ? say(msg::fleet::estimated, sum) : sum;
    return unpriced.empty() ? marked : say(msg::fleet::without, marked, listed(unpriced, "and", 3));
}

std::string write_fleet(std::span<const FleetLine> lines, std::string_view limit) {
    std::vector<std::string> text{cat(fleet_title)};
    for (const FleetLine& line : lines) {
        const Ship& ship = *line.ship;
        text.push_back(
            cat(line.quantity, " x ", ship.name(), " (", fleet_total({&line, 1}, ""), ")"));
    }
    text.push_back(cat(total_label, ": ", fleet_total(lines, "")));
    if (!limit.empty()) {
        text.push_back(cat(limit_label, ": ", limit));
    }
    std::ranges::transform(text, text.begin(), input::escaped);
    return cat("[code]\n", join(text, "\n"), "\n[/code]",
               input::rules_line(lines.front().ship->rules_title));
}

PastedFleet read_fleet_text(std::string_view text, const Yard& yard) {
    const std::vector<input::PostLine> lines = input::read_markup(text);
    const auto is_listed = [&](const input::PostLine& line) {
        PastedFleet alone;
        return take_known(line.text, yard, alone);
    };
    // The poster's own list wins over a quoted one.
    const bool has_own = std::ranges::any_of(
        lines, [&](const input::PostLine& line) { return line.depth == 0 && is_listed(line); });
    PastedFleet fleet;
    for (const input::PostLine& each : lines) {
        std::string_view line = trim(each.text, " \t|");
        for (const std::string_view bullet : {"- ", "* ", "• "}) {
            line = line.starts_with(bullet) ? trim(line.substr(bullet.size())) : line;
        }
        const std::string_view label = split(line, ":\t").front();
        if ((has_own && each.depth > 0) || take_known(line, yard, fleet) ||
            take_unknown(line, fleet)) {
            continue;
        }
        if (name_key(label) == name_key(limit_label)) {
            fleet.limit = scan_digits(trim(line.substr(label.size()), ": \t"));
        } else if (line != fleet_title && !input::is_total(label) &&
                   each.role == input::LineRole::text) {
            fleet.skipped.emplace_back(line);
        }
    }
    return fleet;
}

} // namespace starwright::yard
