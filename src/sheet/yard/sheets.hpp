// The shipyard, as the commands find it.
#pragma once

#include "sheet/host.hpp"
#include "sheet/yard/yard.hpp"

#include <vector>

namespace starwright::sheet {

/// The workbook's `House_rules`, or an empty table.
Table house_rules_table(Host& host);
expstr::Rules chart_rules_of(const Table& house_rules);

/// The range named Shipyard. Refuses a workbook that has none.
Area shipyard_area(Host& host);

/// Those whose columns or rows are selected, on any tab of a shipyard. Refuses one at fault.
std::vector<Vessel> selected_vessels(Host& host);

} // namespace starwright::sheet
