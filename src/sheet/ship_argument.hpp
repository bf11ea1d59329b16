// Reading a ship argument, drawn in cells or given as text, with the house rules that go with it.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/rules/submission.hpp"
#include "sheet/arguments.hpp"

namespace starwright::sheet {

struct ShipArgument : grid::Submission {
    grid::Rules rules;
};

/// Whether the cells hold a ship as text, and not a square in each.
bool is_text_of_a_ship(const Table& table, const grid::Rules& rules);

/// Either kind of ship, under rules that have been read.
grid::Submission read_table(const Table& table, const grid::Rules& rules);

/// Keeps the squares that can't be read, for the functions that report them. Throws `Fault`
/// if the text or the rules can't be read. A blank ship stays blank whatever the rules hold.
ShipArgument read_submission(const Range& ship, const Optional& rules);

/// As `read_submission`, but it also throws for a square that can't be read.
ShipArgument read_ship(const Range& ship, const Optional& rules);

/// What `answer` gives for the ship, or a blank for a blank ship.
template <typename Answer>
Result for_ship(const Range& ship, const Optional& rules, Answer answer) {
    const ShipArgument given = read_ship(ship, rules);
    return given.is_blank() ? Result("") : Result(answer(given));
}

} // namespace starwright::sheet
