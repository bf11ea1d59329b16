#pragma once

#include "grid/design/designer.hpp"

namespace starwright::grid {

/// For wishes that gave no ship. Without those that it names, there is one.
Dilemma dilemma_of(const Wishes& wishes, const Rules& rules, bool proved);

} // namespace starwright::grid
