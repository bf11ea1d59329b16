// Reading a battle's log: a table of Turn, Ship, Action, Squares and Amount.
#pragma once

#include "grid/battle/ledger.hpp"
#include "sheet/arguments.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::sheet {

/// In one log. A row that names no square counts as one.
inline constexpr std::int64_t most_logged_squares = 50'000;

struct LogRow {
    int row = 0;                        // in the table, from 0
    std::int64_t turn = 0;              // 0 if it can't be read
    std::string ship{};                 // as typed, on this row or above it
    std::optional<grid::Order> order{}; // none if the row can't be read
    std::string fault{};                // why not
};

struct BattleLog {
    /// In turn order, then in table order. Headings are left out, and so are rows that only give
    /// the turn or the ship for the rows below.
    std::vector<LogRow> rows;

    std::int64_t last_turn = 1;
};

/// A bad row is kept, with its fault. Throws `InputError` only if the table is no log, or too long.
BattleLog read_log(const Table& table);

/// The turn that an argument picks: the last in the log, unless one is given.
std::int64_t turn_asked(const Optional& turn, const BattleLog& log);

/// What two spellings of one ship's name have in common.
std::string ship_key(std::string_view name);

} // namespace starwright::sheet
