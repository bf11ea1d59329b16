// A ship's state and its turn, for the game table and the forum.
#pragma once

#include "grid/battle/battle.hpp"
#include "grid/battle/ledger.hpp"
#include "grid/battle/play.hpp"
#include "grid/rules/finding.hpp"

#include <string>

namespace starwright::report {

struct Note {
    std::string label;
    std::string text;
    std::optional<grid::Severity> severity{};
    bool names_a_square = false; // as in "J9: a miss."
    bool is_typed = false;       // by the game master
};

/// The parts that have taken hits and hold. Its text is blank if there are none.
Note dents_note(const grid::Ledger& ledger);

/// Its state, its turn, and what is wrong with its design.
std::vector<Note> ship_notes(const grid::Battle& battle, const grid::BattleShip& ship);

/// For the forum: the ship as a post, its state, its turn, and what is wrong with its design.
std::string ship_report(const grid::Submission& post, const grid::Rules& rules,
                        const grid::PlayedShip& played);

/// A line for each text, cut short where Calc would be slow to show it.
std::string as_lines(const std::vector<std::string>& lines);

// What hits, repairs and the other rows of a log did to a ship.

/// What happened on the square, and to the chains through it.
std::string effect_text(const grid::Effect& effect);

/// A line for each square of a row, with what that did to the ship's figures. For a row that was
/// skipped, the reason.
std::vector<std::string> outcome_lines(const grid::RowOutcome& outcome);

} // namespace starwright::report
