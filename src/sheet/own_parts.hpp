// The house rules that define a group's own parts, and how many hits each part takes.
#pragma once

#include "grid/model/parts.hpp"
#include "sheet/settings.hpp"

#include <span>

namespace starwright::sheet {

/// The built-in parts must already have their figures, as the group's own start from them.
void define_own_parts(std::span<const Setting> settings, Agreement& agreement, grid::Parts& parts);

} // namespace starwright::sheet
