// One page to play a grid ship from, with a box to tick for each point of Energy and each shot.
#pragma once

#include "grid/rules/submission.hpp"
#include "picture/svg.hpp"

namespace starwright::picture {

/// Always one page, of 3 by 4. The ship must have a compartment.
Picture record_sheet(const grid::Submission& ship, const grid::Rules& rules);

} // namespace starwright::picture
