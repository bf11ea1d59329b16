// Calc's Cut takes the cells themselves: their colours, their formats, their names and, in 26.8,
// the right to type there. In our workbooks a player means only what was typed, so there it copies
// the cells and clears what is typed in them.
#pragma once

#include "uno/any.hpp"

namespace starwright::uno {

/// For as long as the window is open. A second call for one window does nothing.
void make_cut_leave_cells(const Any& frame);

} // namespace starwright::uno
