// What GRID_TABLE gives the game master's table.
#pragma once

#include "grid/battle/battle.hpp"

namespace starwright::sheet {

/// A row for each place of `posts`. Here and in the notes, the column `severity` is only for
/// `graded`, as an array that an .xlsx has stored must keep its size.
Table fleet_view(const grid::Battle& battle, const Table& posts, bool graded);

/// A row for each row of `log`.
Table log_view(const grid::Battle& battle, const Table& log, bool graded);

/// `place` is among the posts, from 0.
Table notes_view(const grid::Battle& battle, std::int64_t place, bool graded);

} // namespace starwright::sheet
