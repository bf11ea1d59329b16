#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/rules/finding.hpp"
#include "grid/rules/submission.hpp"

#include <vector>

namespace starwright::grid {

/// Every error and then every warning, each in the order of `Code`.
std::vector<Finding> inspect(const Submission& submission, const Rules& rules);

/// The findings about the design alone, which is judged as built.
std::vector<Finding> inspect_design(const Ship& ship, const Rules& rules);

int count_errors(const std::vector<Finding>& findings);

/// What came of the figures that a post states.
Claimed claims_outcome(const Submission& submission, const Rules& rules);

/// None if the group's `min` and `max` allow a ship of this size.
std::optional<Finding> size_finding(std::int64_t compartments, const Rules& rules);

} // namespace starwright::grid
