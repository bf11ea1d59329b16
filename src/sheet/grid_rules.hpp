#pragma once

#include "grid/model/house_rules.hpp"
#include "sheet/arguments.hpp"

namespace starwright::sheet {

grid::Rules read_grid_rules(const Optional& rules);

} // namespace starwright::sheet
