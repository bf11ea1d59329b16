// Reading the arguments that mean something in a game: house rules, a tech level, an SSD, a turn.
#pragma once

#include "expstr/ssd/table.hpp"
#include "grid/battle/battle.hpp"
#include "sheet/arguments.hpp"

#include <memory>

namespace starwright::sheet {

expstr::Rules read_expstr_rules(const Optional& rules);
grid::Rules read_grid_rules(const Optional& rules);

/// One of the levels in `rules`.
const expstr::Tech& read_tech(const Optional& tech, const expstr::Rules& rules);

expstr::TurnMode read_turn_mode(const Required& mode);

/// Throws `Fault` if the table as a whole can't be read, but not for a row that can't.
expstr::SsdTable read_ssd_rows(const Range& systems, const Optional& boxes, const Optional& rules);

/// The turn that an argument picks, or none for the last of the log.
std::optional<std::int64_t> read_turn_argument(const Optional& turn);

std::unique_ptr<grid::Battle> read_battle(const Table& posts, const Table& log,
                                          const Optional& turn, const Optional& labels,
                                          const Optional& rules);

} // namespace starwright::sheet
