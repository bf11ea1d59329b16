// The figures by which two designs are told apart. Wrecks count for none of them but the stats.
#pragma once

#include "grid/model/placement.hpp"
#include "grid/model/stats.hpp"

#include <array>
#include <map>
#include <string>

namespace starwright::grid {

struct ShipMeasures {
    Stats stats;
    std::int64_t weapons = 0;
    std::array<std::int64_t, facings.size()> weapons_facing{};
    std::int64_t shots = 0;
    std::map<std::string, std::int64_t> parts{}; // by code
};

ShipMeasures measures_of_ship(const Ship& ship, const Rules& rules);

/// The fewest compartments between a bridge and the edge of the grid, in any direction.
std::optional<std::int64_t> bridge_cover(const Ship& ship);

/// The most Movement that one hit can cost, if it spares the bridge.
std::optional<std::int64_t> worst_hit(const Ship& ship, const Rules& rules);

/// The move of `other` that puts the most of its parts on the same parts of `ship`. Of equals, the
/// one that brings their middles nearest. Neither ship may be empty.
Shift best_overlap(const Ship& ship, const Ship& other);

} // namespace starwright::grid
