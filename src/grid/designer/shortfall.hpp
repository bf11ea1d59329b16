#pragma once

#include "grid/designer/outline.hpp"

namespace starwright::grid {

/// About how many places for guns, and how much cover, an outline lacks. It guides a search, and
/// proves nothing either way.
int shortfall(const Outline& outline, const SizePlan& plan, const Needs& needs);

} // namespace starwright::grid
