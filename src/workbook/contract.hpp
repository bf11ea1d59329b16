// What the library and the workbooks must agree on. generate/contract.cpp writes it out for the
// Python that lays the workbooks out, with the views' columns (sheet/views/columns.hpp), the codes
// that cells hold, and the words of a plan (workbook/mend/plan.hpp). Users' files keep all of
// these, so none may change.
#pragma once

#include <array>
#include <string_view>

namespace starwright::workbook {

/// The named ranges that commands read and write.
namespace names {

inline constexpr std::string_view ship = "Ship";
inline constexpr std::string_view ship_name = "Ship_name";
inline constexpr std::string_view wishes = "Wishes";
inline constexpr std::string_view house_rules = "House_rules";
inline constexpr std::string_view own_parts = "Own_parts";
inline constexpr std::string_view penalties = "Penalties_from_1";
inline constexpr std::string_view more_penalties = "Penalties_from_11";
inline constexpr std::string_view rules_title = "Rules_title"; // Older layouts lack it.
inline constexpr std::string_view roster_counts = "Grid_ships";
inline constexpr std::string_view bin_names = "Bin_names";
inline constexpr std::string_view bin_ships = "Bin_ships";
inline constexpr std::string_view compare_right = "Compare_right";
inline constexpr std::string_view compare_left = "Compare_left";
inline constexpr std::string_view weak_spots_of = "Weak_spots_of";
inline constexpr std::string_view record_of = "Record_of";
inline constexpr std::string_view design = "Design";
inline constexpr std::string_view roster_rows = "Ships";
inline constexpr std::string_view roster_results = "Fleet_results";
inline constexpr std::string_view posts = "Posts";
inline constexpr std::string_view log = "Log";
inline constexpr std::string_view log_place = "Log_place";
inline constexpr std::string_view turn = "Turn";
inline constexpr std::string_view chosen = "Chosen";
inline constexpr std::string_view labels = "Labels";
inline constexpr std::string_view shipyard = "Shipyard";
inline constexpr std::string_view fleet = "Fleet";
inline constexpr std::string_view points_limit = "Points_limit";
inline constexpr std::string_view compared = "Compared";
inline constexpr std::string_view roster_ships = "Roster_ships";
inline constexpr std::string_view chart_grid = "Chart_grid";
inline constexpr std::string_view chart_choice =
    "Chart_choice"; // Odd for the chart in force; over 1 for TNG.
inline constexpr std::string_view systems = "Systems";
inline constexpr std::string_view ssd_name = "ShipName";
inline constexpr std::string_view tech = "Tech";
inline constexpr std::string_view size_class_override = "SizeClass_override";
inline constexpr std::string_view move_cost_override = "MoveCost_override";
inline constexpr std::string_view turn_mode_override = "TurnMode_override";
inline constexpr std::string_view size_class_target = "SizeClass_target";
inline constexpr std::string_view move_cost_target = "MoveCost_target";
inline constexpr std::string_view turn_mode_target = "TurnMode_target";

inline constexpr std::array all{ship,
                                ship_name,
                                wishes,
                                house_rules,
                                own_parts,
                                penalties,
                                more_penalties,
                                rules_title,
                                roster_counts,
                                bin_names,
                                bin_ships,
                                compare_right,
                                compare_left,
                                weak_spots_of,
                                record_of,
                                design,
                                roster_rows,
                                roster_results,
                                posts,
                                log,
                                log_place,
                                turn,
                                chosen,
                                labels,
                                shipyard,
                                fleet,
                                points_limit,
                                compared,
                                roster_ships,
                                chart_grid,
                                chart_choice,
                                systems,
                                ssd_name,
                                tech,
                                size_class_override,
                                move_cost_override,
                                turn_mode_override,
                                size_class_target,
                                move_cost_target,
                                turn_mode_target};

} // namespace names

/// In the plan of each tab. It goes up with each release that changes a layout. 0.3.0 wrote none.
inline constexpr int layout_number = 4;

/// The rows of a game table's log that count, once Mend has lengthened it.
inline constexpr int longest_log = 1'000;

/// The empty rows that may stand above a list's first ship before Mend raises it.
inline constexpr int most_empty_rows_on_top = 10;

/// A list's first column is hidden, and holds this in a row that has anything typed in it.
inline constexpr int used_row_key = 0;

/// Every cell style of the workbooks starts so, to stay clear of Calc's own.
inline constexpr std::string_view style_prefix = "Sw ";

} // namespace starwright::workbook
