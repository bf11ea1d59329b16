// The invented example that a workbook opens with.
#pragma once

#include "sheet/host.hpp"

namespace starwright::sheet {

/// Clears each cell that still holds its example, and in a list each row that does. Gives whether
/// there was any.
bool clear_example(Host& host);

/// Whether all that is filled in `area` is still the example's.
bool is_example(Host& host, Area area);

} // namespace starwright::sheet
