// Reading the house rules of grid ships.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/model/parts.hpp"
#include "input/settings.hpp"
#include "input/table.hpp"

#include <span>

namespace starwright::grid {

/// The other family's settings are passed over. Throws `Fault`.
Rules read_rules(const Table& table);

/// The built-in parts must already have their figures, as the group's own start from them.
void define_own_parts(std::span<const input::Setting> settings, input::Agreement& agreement,
                      Parts& parts);

} // namespace starwright::grid
