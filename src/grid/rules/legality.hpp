#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/rules/finding.hpp"
#include "grid/text/submission.hpp"

#include <vector>

namespace starwright::grid {

/// Every error and then every warning, each in the order of `Code`.
std::vector<Finding> inspect(const Submission& submission, const Rules& rules);

/// The findings about the design alone, which is judged as built.
std::vector<Finding> inspect_design(const Ship& ship, const Rules& rules);

int count_errors(const std::vector<Finding>& findings);

} // namespace starwright::grid
