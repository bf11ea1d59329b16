#include "grid/design/advice.hpp"

#include "grid/model/stats.hpp"

#include <algorithm>
#include <map>

namespace starwright::grid {
namespace {

/// Whether some compartment must stand alone, for want of a twin.
bool needs_centre_line(const Ship& ship) {
    std::map<std::string, int> by_code;
    for (const Compartment& compartment : ship.compartments()) {
        ++by_code[compartment.part.needs_matching_twin() ? compartment.part.code : ""];
    }
    return std::ranges::any_of(by_code, [](const auto& entry) { return entry.second % 2 == 1; });
}

std::optional<Way> narrowed(const Ship& ship, const Rules& rules, Counts counts,
                            std::int64_t movement) {
    const bool odd_widths_only = needs_centre_line(ship);
    for (counts.width = std::min(counts.width - 1, counts.compartments);
         counts.width * most_squares_across >= counts.compartments; --counts.width) {
        const std::optional<std::int64_t> reached = counts.movement(rules);
        if (reached && *reached >= movement && (counts.width % 2 == 1 || !odd_widths_only)) {
            return Way{Change::narrow_to_width, counts.width, *reached};
        }
    }
    return std::nullopt;
}

/// A change to many squares is worth reading only if there is no smaller one.
void drop_the_costly(std::vector<Way>& ways) {
    constexpr std::int64_t many = 12;
    if (!ways.empty()) {
        const std::int64_t least = std::ranges::min(ways, {}, &Way::amount).amount;
        std::erase_if(ways, [&](const Way& way) { return way.amount > std::max(least, many); });
    }
}

} // namespace

Advice advise(const Ship& ship, const Rules& rules) {
    const Ship built = ship.as_built();
    const Stats stats = stats_of(built, rules);
    Advice advice;
    advice.movement = stats.movement;
    if (stats.movement.value_or(0) > 0) {
        const std::int64_t by_drag = stats.counts.thrust / *stats.movement - stats.drag.value();
        const std::int64_t by_size = std::max<std::int64_t>(size_limit(rules) - built.size(), 0);
        advice.room = std::min(by_drag, by_size);
        advice.room_is_size_limit = by_size < by_drag;
    }
    const std::int64_t next = stats.movement ? *stats.movement + 1 : 0;
    advice.ways = refits(built, rules, next);
    drop_the_costly(advice.ways);
    if (std::optional<Way> way = narrowed(built, rules, stats.counts, next)) {
        advice.ways.push_back(std::move(*way));
    }
    return advice;
}

} // namespace starwright::grid
