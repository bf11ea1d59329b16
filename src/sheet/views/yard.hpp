// What the shipyard's functions give: its ships' figures, a fleet list, and a comparison.
#pragma once

#include "expstr/yard/yard.hpp"

#include <string_view>

namespace starwright::sheet {

/// Its Explosion Strength, or a blank.
Cell strength_cell(const yard::Ship& ship);

/// Which ships get a place, and in what order.
struct YardView {
    std::string order; // a column's heading, or blank. After a -, it runs from the highest.
    std::optional<std::string> filter;
};

/// A heading, then a row for each of `columns` ships' columns.
Table yard_table(const yard::Yard& yard, int columns, const expstr::Rules& rules,
                 const YardView& view);

Table fleet_table(const yard::Yard& yard, const Table& list);

/// A label, then for each name a value and its difference from the first ship's.
Table comparison_table(const yard::Yard& yard, const Table& names);

} // namespace starwright::sheet
