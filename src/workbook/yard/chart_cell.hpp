// Changing the chart in force from its own grid, on the shipyard's Chart tab.
#pragma once

#include "workbook/command.hpp"

namespace starwright::workbook {

/// With this argument, the selected row goes back to the printed one.
inline constexpr std::string_view printed_argument = "printed";

/// Writes the selected cell's row, with that cell changed, as a house rule. Gives the receipt.
std::string change_chart_cell(const Invocation& call);

} // namespace starwright::workbook
