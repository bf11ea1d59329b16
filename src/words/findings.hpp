// The wording of every finding. A message names the squares, gives the figure beside the limit,
// and says what would fix it.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/rules/finding.hpp"
#include "grid/text/submission.hpp"

#include <string>

namespace starwright::words {

std::string message(const grid::Finding& finding, const grid::Submission& submission,
                    const grid::Rules& rules);

} // namespace starwright::words
