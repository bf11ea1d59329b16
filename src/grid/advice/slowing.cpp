#include "grid/advice/slowing.hpp"

#include <algorithm>
#include <set>

namespace starwright::grid {

Slowing slowing_of(const Ship& ship, const Stats& stats, const Rules& rules) {
    std::set<std::int64_t> strengths;
    for (const Compartment& compartment : ship.compartments()) {
        if (compartment.is(Kind::thruster)) {
            strengths.insert(compartment.part.figures.thrust);
        }
    }
    Slowing slowing{strengths.size() < 2, {}};
    const std::int64_t step =
        strengths.size() == 1 ? std::max<std::int64_t>(*strengths.begin(), 1) : 1;
    const std::int64_t thrust = stats.counts.thrust;
    for (std::int64_t lost = 0;
         lost * step <= thrust && std::ssize(slowing.bands) < most_compartments;) {
        Counts counts = stats.counts;
        counts.thrust -= lost * step;
        const std::int64_t movement = stats.out_of_action ? 0 : counts.movement(rules).value();
        const std::int64_t most = (thrust - movement * stats.drag.value()) / step;
        slowing.bands.push_back({lost, most, movement});
        lost = most + 1;
    }
    return slowing;
}

} // namespace starwright::grid
