#include "grid/advice/measures.hpp"

#include "grid/advice/weak_spots.hpp"
#include "grid/model/chains.hpp"

#include <algorithm>

namespace starwright::grid {

ShipMeasures measures_of_ship(const Ship& ship, const Rules& rules) {
    ShipMeasures measures{stats_of(ship, rules)};
    for (const Compartment& compartment : ship.compartments()) {
        if (compartment.destroyed) {
            continue;
        }
        ++measures.parts[compartment.part.code];
        if (compartment.is(Kind::weapon)) {
            ++measures.weapons;
            measures.shots += shots_of(ship, compartment);
            if (compartment.marked) {
                ++measures.weapons_facing.at(static_cast<std::size_t>(*compartment.marked));
            }
        }
    }
    return measures;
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
