// The invented example of a workbook. It goes by whole ships: one that was changed at all is the
// player's, and so is one that the player's own work needs.
#pragma once

#include "workbook/host.hpp"

namespace starwright::workbook {

/// Gives whether any of it was left.
bool clear_example(Host& host);

/// Does the same, if all that is filled in `area` would go.
void clear_example_if_it_fills(Host& host, Area area);

} // namespace starwright::workbook
