// Outlines that are grown round a drawing: what `sketch` and `altered` give when there is one.
#pragma once

#include "grid/designer/outline.hpp"
#include "grid/designer/step_budget.hpp"

#include <optional>

namespace starwright::grid {

/// A sound outline that keeps the draft, or none if the random choices give none.
std::optional<Outline> grown(const SizePlan& plan, const Needs& needs, Random& random);

/// The same, from an outline with a few of its added squares or thrusters taken off.
std::optional<Outline> regrown(const Outline& outline, const SizePlan& plan, const Needs& needs,
                               Random& random);

} // namespace starwright::grid
