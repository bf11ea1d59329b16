#include "expstr/yard/post.hpp"

#include "base/text.hpp"
#include "expstr/chart/typed_stat.hpp"
#include "expstr/yard/bpv.hpp"
#include "input/rule_set.hpp"
#include "input/tags.hpp"

namespace starwright::yard {
namespace {

std::string post_line(std::string_view label, std::string_view value, std::size_t width = 0) {
    const std::size_t gap = width - std::min(width, character_count(label));
    std::string line = input::escaped(cat(label, ": ", std::string(gap, ' '), value));
    std::ranges::replace(line, '\t', ' ');
    return line + "\n";
}

std::string_view source_of(const Ship& ship, expstr::Stat stat) {
    const std::string_view other = ship.kept.has(stat) ? by_base : by_chart;
    const std::string_view source = ship.printed.has(stat) ? "(printed)" : other;
    return ship.overridden.has(stat) ? by_override : source;
}

} // namespace

std::string post_of(const Ship& ship) {
    const Figures& figures = ship.figures.value();
    std::string post = "[code]\n";
    for (const Field field : {Field::ship, Field::empire, Field::ship_class, Field::year,
                              Field::tech, Field::bpv, Field::notes}) {
        const std::string& value = field == Field::tech ? figures.tech.name : ship.fields[field];
        // Written whole, a variant has no base for a change of BPV to be made to.
        const bool is_left_out = field == Field::bpv && ship.base && is_a_change(value);
        post += value.empty() || is_left_out ? "" : post_line(label_of(field), value);
    }
    post += post_line("Explosion Strength", cat(figures.strength));
    for (const expstr::Stat stat : expstr::all_stats) {
        if (ship.stats().has(stat)) {
            post += post_line(expstr::stat_name(stat), cat(expstr::stat_text(ship.stats(), stat),
                                                           " ", source_of(ship, stat)));
        }
    }
    for (const expstr::Stat stat : expstr::all_stats) {
        if (ship.printed.has(stat) && ship.overridden.has(stat)) {
            post += post_line(label_of(field_of(Field::printed, stat)),
                              expstr::stat_text(ship.printed, stat));
        }
        if (ship.target.has(stat)) {
            post += post_line(label_of(field_of(Field::target, stat)),
                              expstr::stat_text(ship.target, stat));
        }
    }
    post += "\n";
    constexpr std::size_t widest = 30;
    std::size_t width = 0;
    for (const InstalledSystem& installed : ship.systems) {
        width = std::clamp(character_count(installed.system.name), width, widest);
    }
    for (const auto& [row, system, text] : ship.systems) {
        post += post_line(system.name, text.empty() ? cat(system.boxes) : text, width);
    }
    return cat(post, "[/code]", input::rules_line(ship.rules_title));
}

} // namespace starwright::yard
