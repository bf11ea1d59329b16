#pragma once

#include "grid/model/ship.hpp"

#include <vector>

namespace starwright::grid {

/// The groups of compartments that are joined edge to edge, in the reading order of their first
/// squares. Each group is in reading order too.
std::vector<std::vector<Square>> pieces_of(const Ship& ship);

/// A ship with no compartments counts as one piece.
bool is_in_one_piece(const Ship& ship);

} // namespace starwright::grid
