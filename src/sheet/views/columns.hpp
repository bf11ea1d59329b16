// The columns of the arrays that the workbooks lay out, and the codes in them. These are part of
// the contract (workbook/contract.hpp). Users' formulas rely on them too, so a new column goes
// last.
#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

namespace starwright::sheet {

/// EXPSTR_YARD
inline constexpr auto yard_columns = std::to_array<std::string_view>({"ship",
                                                                      "based_on",
                                                                      "empire",
                                                                      "class",
                                                                      "year",
                                                                      "tech",
                                                                      "bpv",
                                                                      "notes",
                                                                      "expstr",
                                                                      "size_class",
                                                                      "move_cost",
                                                                      "turn_mode",
                                                                      "headroom",
                                                                      "chart_says",
                                                                      "standing",
                                                                      "brief",
                                                                      "remark",
                                                                      "bad_rows",
                                                                      "doubtful_rows",
                                                                      "expstr_changed",
                                                                      "size_class_changed",
                                                                      "move_cost_changed",
                                                                      "turn_mode_changed",
                                                                      "impulse",
                                                                      "printed_size_class",
                                                                      "printed_move_cost",
                                                                      "printed_turn_mode",
                                                                      "place",
                                                                      "sources",
                                                                      "warp",
                                                                      "power",
                                                                      "batteries",
                                                                      "shields",
                                                                      "top_speed",
                                                                      "estimate",
                                                                      "estimate_change",
                                                                      "estimate_fault"});

/// Without a filter it stops after `place`. An .xlsx would spread more over a workbook's cells.
inline constexpr std::size_t unfiltered_yard_columns = 28;

/// EXPSTR_FLEET
inline constexpr auto fleet_columns = std::to_array<std::string_view>(
    {"class", "year", "expstr", "size_class", "move_cost", "turn_mode", "quantity", "bpv", "points",
     "standing", "remark"});

/// EXPSTR_ROWS
inline constexpr auto ssd_row_columns =
    std::to_array<std::string_view>({"role", "boxes", "standing", "advice"});

/// GRID_PROBLEMS
inline constexpr auto problem_columns =
    std::to_array<std::string_view>({"severity", "code", "squares", "message"});

/// GRID_SUMMARY
inline constexpr auto summary_columns = std::to_array<std::string_view>(
    {"verdict", "severity", "to_mend", "weapons", "shots", "by_side", "weapons_north",
     "weapons_east", "weapons_south", "weapons_west", "shots_north", "shots_east", "shots_south",
     "shots_west"});

/// GRID_TRADEOFFS
inline constexpr auto tradeoff_columns = std::to_array<std::string_view>(
    {"movement", "compartments", "thrusters", "width", "room", "proved"});

/// GRID_TABLE("graded"), and but for the last, GRID_TABLE("fleet")
inline constexpr auto table_columns =
    std::to_array<std::string_view>({"name", "verdict", "claims", "status", "movement", "regen",
                                     "energy", "capacity", "shots", "drawing", "severity"});

/// GRID_TABLE("graded log"), and but for the last, GRID_TABLE("log")
inline constexpr auto log_columns =
    std::to_array<std::string_view>({"mark", "outcome", "counts_for"});

/// GRID_TABLE("graded 1"), and but for the last, GRID_TABLE("notes 1")
inline constexpr auto note_columns = std::to_array<std::string_view>({"label", "text", "severity"});

template <std::size_t Count>
consteval int column_in(const std::array<std::string_view, Count>& columns, std::string_view name) {
    const auto found = std::ranges::find(columns, name);
    return found != columns.end() ? static_cast<int>(found - columns.begin())
                                  : throw std::logic_error("there is no such column");
}

inline constexpr int note_rows = 60;

/// The row of GRID_COMPARE that holds the verdicts, from 0. The parts follow it.
inline constexpr int compared_verdict_row = 14;

/// The rows of EXPSTR_COMPARE between its faults and its systems, and which is the Move Cost.
inline constexpr int compared_figures = 10;
inline constexpr int compared_cost_row = 7;
inline constexpr int compared_totals = 6; // They follow the systems.

/// How a ship of a shipyard, or a line of a fleet list, stands.
enum class ShipStanding { fine, aiming, doubtful, empty, bad, estimate };
inline constexpr std::array<std::string_view, 6> ship_standing_codes{"fine",  "aiming", "doubtful",
                                                                     "empty", "bad",    "estimate"};

/// How to paint a square, where its part does not decide that.
enum class Paint { wreck, error, warning, cut_off };
inline constexpr std::array<std::string_view, 4> paint_codes{"wreck", "error", "warning",
                                                             "cut off"};

/// Each pair is for false, then true.
inline constexpr std::array<std::string_view, 2> proved_codes{"no", "yes"};
inline constexpr std::array<std::string_view, 2> skipped_codes{"done", "skipped"};

inline constexpr std::string_view own_part_prefix = "own ";
inline constexpr std::string_view no_problems_code = "ok";
inline constexpr std::string_view last_turn_code = "last";

} // namespace starwright::sheet
