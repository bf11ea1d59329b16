// The game table's report for the forum: a line a ship, and then only what changed.
#pragma once

#include "grid/battle/battle.hpp"

#include <span>
#include <string>

namespace starwright::report {

/// Before turn 1, it is a verdict on each entry. It never holds a row that was skipped.
std::string turn_report(const grid::Battle& battle, std::span<const grid::BattleShip* const> ships);

/// One ship with its drawing, its state and its turn.
std::string turn_report(const grid::Battle& battle, const grid::BattleShip& ship);

/// "Turn 3", or "Entries" before turn 1.
std::string turn_title(const grid::Battle& battle);

/// "Bob, Red", or blank.
std::string owner_and_side(const grid::BattleShip& ship);

/// "Damaged. Movement 5, Regen 2, Energy 3 of 8, 4 shots."
std::string state_line(const grid::Ledger& ledger);

/// Blank unless the table calls its squares by other names than its post does.
std::string moved_labels(const grid::BattleShip& ship);

/// The notes of the picked turn, each after its ship's name, as they were typed.
std::vector<std::string> turn_remarks(const grid::Battle& battle,
                                      std::span<const grid::BattleShip* const> ships);

} // namespace starwright::report
