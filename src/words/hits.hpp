// What hits did to a ship.
#pragma once

#include "grid/battle/damage.hpp"

#include <span>
#include <string>

namespace starwright::words {

/// A sentence for each hit, in the order given.
std::string explain_hits(const grid::Ship& ship, std::span<const grid::Hit> hits);

/// "intact", "damaged" or "out of action". Users' formulas match on these.
std::string status_name(grid::Status status);

/// For a hit that names no square.
std::string wording(const grid::Hit& hit);

} // namespace starwright::words
