#include "grid/design/survey.hpp"

#include "grid/design/weak_spots.hpp"
#include "grid/rules/chains.hpp"

#include <algorithm>

namespace starwright::grid {

Survey survey_of(const Ship& ship, const Rules& rules) {
    Survey survey{stats_of(ship, rules)};
    for (const Compartment& compartment : ship.compartments()) {
        if (compartment.destroyed) {
            continue;
        }
        ++survey.parts[compartment.part.code];
        if (compartment.is(Kind::weapon)) {
            ++survey.weapons;
            survey.shots += shots_of(ship, compartment);
            if (compartment.marked) {
                ++survey.weapons_facing.at(static_cast<std::size_t>(*compartment.marked));
            }
        }
    }
    return survey;
}

std::optional<std::int64_t> bridge_cover(const Ship& ship) {
    const auto bridge = std::ranges::find_if(
        ship.compartments(), [](const Compartment& c) { return c.is(Kind::bridge); });
    if (bridge == ship.compartments().end()) {
        return std::nullopt;
    }
    std::int64_t least = ship.size();
    for (const Facing side : facings) {
        std::int64_t cover = 0;
        for (Square square = bridge->square.next(side); ship.extent().contains(square);
             square = square.next(side)) {
            cover += ship.at(square) != nullptr && !ship.at(square)->destroyed ? 1 : 0;
        }
        least = std::min(least, cover);
    }
    return least;
}

std::optional<std::int64_t> worst_hit(const Ship& ship, const Rules& rules) {
    const auto losses = weak_spots(ship, rules, Loss::movement);
    if (!losses) {
        return std::nullopt;
    }
    std::int64_t worst = 0;
    for (const Compartment& target : ship.compartments()) {
        worst = std::max(worst, target.is(Kind::bridge) ? 0 : (*losses)[ship.index_of(target)]);
    }
    return worst;
}

} // namespace starwright::grid
