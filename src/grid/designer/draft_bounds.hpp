// What counting can rule out, beyond `bounds`, when a ship must keep a drawing.
#pragma once

#include "grid/designer/search_state.hpp"

namespace starwright::grid {

/// False only if the rows to come can't keep the draft and finish the ship.
bool could_keep(const SearchState& state, const SizePlan& plan, const Needs& needs);

/// False only if no ship that keeps the draft has this plan's columns and thrusters, whatever its
/// body.
bool could_keep_with_more(const SizePlan& plan, const Needs& needs);

} // namespace starwright::grid
