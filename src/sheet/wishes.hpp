// Reading a designer's wishes, which are laid out as house rules are.
#pragma once

#include "grid/design/wishes.hpp"
#include "sheet/value.hpp"

#include <optional>

namespace starwright::sheet {

/// None if no wish is filled in. Throws `InputError`.
std::optional<grid::Wishes> read_wishes(const Table& table, const grid::Parts& parts);

} // namespace starwright::sheet
