// Outlines such as a player would draw: a tapered bow, a solid body, and even chains at the stern.
#pragma once

#include "grid/designer/outline.hpp"
#include "grid/designer/step_budget.hpp"

#include <optional>

namespace starwright::grid {

/// A sound outline, or none if the random choices give none.
std::optional<Outline> sketch(const SizePlan& plan, const Needs& needs, Random& random);

/// The outline with one small change, or none if that change makes no outline.
std::optional<Outline> altered(const Outline& outline, const SizePlan& plan, const Needs& needs,
                               Random& random);

} // namespace starwright::grid
