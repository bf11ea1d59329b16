// What the shipyard's functions give: its ships' figures, a fleet list, and a comparison.
#pragma once

#include "sheet/yard/yard.hpp"

#include <string_view>
#include <vector>

namespace starwright::sheet {

/// A heading, then a row for each of `columns` ships' columns. `order` names the column that the
/// places are given by, or is blank.
Table yard_table(const Yard& yard, int columns, const expstr::Rules& rules, std::string_view order);

struct FleetLine {
    int row;
    const Vessel* ship; // null if the line is at fault
    std::int64_t quantity;
    std::string fault;
};

/// `list` has names, and may have quantities beside them. A blank quantity is 1.
std::vector<FleetLine> read_fleet(const Yard& yard, const Table& list);

Table fleet_table(const Yard& yard, const Table& list);

/// A label, then for each name a value and its difference from the first ship's.
Table comparison_table(const Yard& yard, const Table& names);

} // namespace starwright::sheet
