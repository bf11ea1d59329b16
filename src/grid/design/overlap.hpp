// Laying one ship over another, to see what was changed.
#pragma once

#include "grid/design/layout.hpp"

namespace starwright::grid {

/// The move of `other` that puts the most of its parts on the same parts of `ship`. Of equals, the
/// one that brings their middles nearest. Neither ship may be empty.
Shift best_overlap(const Ship& ship, const Ship& other);

} // namespace starwright::grid
