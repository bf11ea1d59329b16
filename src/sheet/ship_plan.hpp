// The ship itself, as a card draws it.
#pragma once

#include "grid/rules/finding.hpp"
#include "sheet/ship_card.hpp"

namespace starwright::sheet {

picture::Tone tone_of(grid::Severity severity);

/// The shots that a weapon has now.
std::int64_t shots_in_play(const grid::Ship& ship, const grid::Compartment& weapon,
                           const grid::Rules& rules, const InPlay& in_play);

picture::Plan plan_of(const grid::Submission& submission, const grid::Rules& rules,
                      const std::vector<grid::Finding>& findings, const InPlay& in_play);

} // namespace starwright::sheet
