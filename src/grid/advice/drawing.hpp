// Help with drawing: the facing that a new part should have, and changes to a ship's squares.
#pragma once

#include "grid/text/layout.hpp"

namespace starwright::grid {

/// What to write on some squares. A blank text clears its square.
using Changes = Layout;

/// The ship with the changes made. A text that is no part leaves its square empty.
Ship changed_ship(const Ship& ship, const Changes& changes, const Parts& parts);

/// For a part on this square: a gun looks along a clear line, to the bow if it can and else away
/// from the ship's middle, and a bay feeds a gun. None for a part that has no facing.
std::optional<Facing> sensible_facing(const Ship& ship, const Part& part, Square square);

/// The line that a player is drawing about: the ship's own, or the bridge's column where a lopsided
/// ship lies all on one side of that. The ship must have a compartment.
Axis drawing_axis(const Ship& ship);

/// With the mirror image of each change, where that square has no change of its own. No bridge is
/// written over, and a new bridge's twin is hull only if that square is empty.
Changes with_twins(const Ship& ship, Changes changes, Axis axis, const Parts& parts);

} // namespace starwright::grid
