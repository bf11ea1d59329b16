// A small change that mends one finding.
#pragma once

#include "grid/advice/drawing.hpp"
#include "grid/rules/finding.hpp"
#include "grid/rules/submission.hpp"

namespace starwright::grid {

/// The first of a few likely changes that ends the finding, brings no new error, and stays on the
/// ship's frame. Empty where only the player can choose, as for a ship that is too big.
Changes fix_for(const Finding& finding, const Submission& drawn, const Rules& rules);

} // namespace starwright::grid
