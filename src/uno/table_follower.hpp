// What a game table does with no command: a click on a ship's row chooses it, and a row that is
// inserted in the log gets its formulas, in the same step of Undo.
#pragma once

#include "uno/office.hpp"

namespace starwright::uno {

/// Once for each view. It does nothing in another workbook.
void follow_game_table(const Office& office, const Any& view);

} // namespace starwright::uno
