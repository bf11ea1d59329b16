// The third aim of a design: of ships with the same counts, the one that a player would pick.
#pragma once

#include "grid/designer/part_placer.hpp"
#include "grid/designer/planner.hpp"

namespace starwright::grid {

/// What a player would dislike in the ship that `placer` last filled. Lower is better.
int style_penalty(const PartPlacer& placer, const Needs& needs);

/// The best that a short search finds for the solution's plan, or with a `variant` above 0, the
/// runners-up: first other outlines, then other fillings, and then the same ones again.
Deck polished(const Solution& solution, const Needs& needs, std::int64_t variant);

} // namespace starwright::grid
