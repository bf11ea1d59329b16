// Reading the arguments of the EXPSTR functions.
#pragma once

#include "expstr/rules.hpp"
#include "expstr/tech.hpp"
#include "expstr/turn_mode.hpp"
#include "sheet/arguments.hpp"

namespace starwright::sheet {

expstr::Rules read_expstr_rules(const Optional& rules);

/// One of the levels in `rules`.
const expstr::Tech& read_tech(const Optional& tech, const expstr::Rules& rules);

expstr::TurnMode read_turn_mode(const Required& mode);

} // namespace starwright::sheet
