// Reading a battle's log: a table of Turn, Ship, Action, Squares, Amount and By.
#pragma once

#include "grid/battle/ledger.hpp"
#include "input/table.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::grid {

/// In one log. A row that names no square counts as one.
inline constexpr std::int64_t most_logged_squares = 50'000;

/// By `Action`. A log may also hold other forms of each word.
inline constexpr std::array<std::string_view, 7> action_codes{"hit",   "repair", "fire", "reload",
                                                              "spend", "gain",   "note"};

struct LogRow {
    int row = 0;                  // in the table, from 0
    std::int64_t turn = 0;        // 0 if it can't be read
    std::string ship{};           // as typed, on this row or above it
    std::optional<Order> order{}; // none if the row can't be read
    std::string fault{};          // why not
    std::string by{};             // the attacker
    std::string note{};

    [[nodiscard]] bool is_note() const { return order && order->action == Action::note; }
};

/// From 0, or -1 for one that the log lacks. Only a heading makes a column the attacker's.
struct LogColumns {
    int turn = 0;
    int ship = 1;
    int action = 2;
    int squares = 3;
    int amount = 4;
    int by = -1;
};

struct BattleLog {
    /// In turn order, then in table order. Headings are left out, and so are rows that only give
    /// the turn or the ship for the rows below.
    std::vector<LogRow> rows;

    std::int64_t last_turn = 1;
    bool has_turns = false; // Some row gives a turn or an order.
    LogColumns columns{};   // at its end
};

/// A row's cells, from a line such as "hit J9, K9 by Dart", "fire J8 2" or "spend 5".
struct TypedOrder {
    Action action;
    std::string squares{}; // or a note's text
    std::string amount{};
    std::string by{};
};

/// Throws `Fault` if it starts with no action. The rest is checked when the log is read.
TypedOrder read_order_line(std::string_view line);

/// A bad row is kept, with its fault. Throws `Fault` only if the table is no log, or too long.
BattleLog read_log(const Table& table);

/// Reads "3", "T3" or "Turn 3". Throws `Fault`.
std::int64_t read_turn(std::string_view typed);

} // namespace starwright::grid
