// Taking a ship out from under its variants.
#pragma once

#include "workbook/yard/cells.hpp"

namespace starwright::workbook {

/// Clears a ship's column. Its variants take in what it gave them, so that every other ship keeps
/// its boxes, stats and BPV. Gives their names. Refuses if it or one of them has a fault.
std::vector<std::string> fold_away(YardCells& cells, int column);

} // namespace starwright::workbook
