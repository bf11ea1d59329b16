#pragma once

#include "sheet/catalog.hpp"

namespace starwright::sheet {

void add_chart_functions(Catalog& catalog);

} // namespace starwright::sheet
