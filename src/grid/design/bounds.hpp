// What counting alone can rule out.
#pragma once

#include "grid/design/progress.hpp"

namespace starwright::grid {

/// False only if no way of laying `rows` more rows, or fewer, finishes the ship. For a ship with
/// nothing left to place it is exact.
bool could_finish(const Progress& progress, int rows, const Plan& plan, const Needs& needs);

/// How many lanes, from the centre, are worth trying for the bridge.
int bridge_lanes(const Plan& plan, const Needs& needs);

/// False only if no ship has this plan.
bool could_build(const Plan& plan, const Needs& needs);

/// False only if no ship has this plan's columns and thrusters, whatever its body.
bool could_mount(const Plan& plan, const Needs& needs);

} // namespace starwright::grid
