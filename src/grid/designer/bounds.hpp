// What counting alone can rule out.
#pragma once

#include "grid/designer/search_state.hpp"

namespace starwright::grid {

/// False only if no way of laying `rows` more rows, or fewer, finishes the ship. For a ship with
/// nothing left to place it is exact.
bool could_finish(const SearchState& state, int rows, const SizePlan& plan, const Needs& needs);

/// The lanes that are worth trying for the bridge.
Lanes bridge_lanes(const SizePlan& plan, const Needs& needs);

/// False only if no ship has this plan.
bool could_build(const SizePlan& plan, const Needs& needs);

/// False only if no ship has this plan's columns and thrusters, whatever its body.
bool could_mount(const SizePlan& plan, const Needs& needs);

} // namespace starwright::grid
