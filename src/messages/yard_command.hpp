// Why a command on the shipyard or the SSD sheet was refused, and what a paste has to report.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::yard_command {

inline constexpr Message<1> pasted_row_too_long{
    "The row {line} has more cells than the table has headings. Put it right, and copy the table "
    "again."};
inline constexpr Message<1> pasted_row_without_ship{
    "The row {line} names no ship. Put it right, and copy the table again."};
inline constexpr Message<1> pasted_bad_internals{
    "In the row {line}, the internals are no whole number, or are fewer than the systems beside "
    "them. Put it right, and copy the table again."};
inline constexpr Message<1> pasted_twice{
    "The clipboard has two ships called {name:quoted}. Rename one, and copy them again."};
inline constexpr Message<0> other_systems_label{"Unlisted systems"};
inline constexpr Plural<1> already_in_yard{
    "The shipyard already has {ships}, just as it was pasted. To add a copy, rename that ship "
    "first.",
    "The shipyard already has {ships}, just as they were pasted, so there is nothing to add."};
inline constexpr Plural<2> yard_lacks_columns{
    "The clipboard has {needed} new ship, and the shipyard has room for {free}. Clear a ship, or "
    "use another shipyard.",
    "The clipboard has {needed} new ships, and the shipyard has room for {free}. Clear some ships, "
    "or paste fewer."};
inline constexpr Message<1> yard_lacks_rows{"There is no spare row for {systems}. Clear the names "
                                            "of systems that no ship has, or paste fewer ships."};
inline constexpr Message<2> ssd_lacks_rows{
    "The ship needs {more} more than the {rows} rows of this sheet. Paste it into a shipyard: "
    "choose Starwright > New > Shipyard."};
inline constexpr Message<0> ssd_takes_whole_ship{
    "The clipboard has only a ship's stats, or its changes from another. An SSD sheet needs all "
    "its boxes."};
inline constexpr Message<1> ssd_takes_one_ship{
    "The clipboard has {count} ships, and an SSD sheet holds one. Paste them into a shipyard: "
    "choose Starwright > New > Shipyard."};
inline constexpr Plural<1> lines_skipped{"This line was left out: {lines}.",
                                         "These lines were left out: {lines}."};
inline constexpr Message<3> total_and_stated{"{ship:quoted} has {counted} and not {stated}"};
inline constexpr Message<1> totals_disagree{
    "The boxes give another Explosion Strength than the clipboard states: {ships}."};
inline constexpr Message<0> not_a_shipyard{
    "This works in a shipyard. Choose Starwright > New > Shipyard."};
inline constexpr Message<0> no_ship_selected{"No ship is selected. Click in a ship's column on "
                                             "Ships or Compare, or in its row on Roster or Fleet."};
inline constexpr Message<2> too_many_pages{
    "That makes {pages} play sheets, and the limit is {most}. Choose fewer ships."};
inline constexpr Plural<1> fit_replaced{
    "The fitted chart took the place of your rule {rules}. Undo brings it back.",
    "The fitted chart took the place of your rules {rules}. Undo brings them back."};
inline constexpr Message<2> fit_steps_back{
    "The fitted chart is adopted. Outside your ships' range the printed {chart} chart stands, so "
    "at {figures} one more box lowers Move Cost or raises Size Class. Widen the row there if you "
    "build such ships."};
inline constexpr Message<2> no_room_for_fit{
    "The fitted chart has {needed} rows, and the house rules have room for {free}. Clear some of "
    "them, then choose this again."};
inline constexpr Message<1> rule_shares_cell{
    "The house rule {typed:quoted} shares its row with a row of the chart that is to be replaced. "
    "Give each a row of its own, then choose this again."};
inline constexpr Message<1> column_number{"column {number}"};
inline constexpr Plural<1> columns_skipped{
    "This column has no boxes or details of a ship, and was left out: {columns}.",
    "These columns have no boxes or details of a ship, and were left out: {columns}."};
inline constexpr Message<1> not_counted{"Not counted, as they are no boxes: {names}."};
inline constexpr Message<1> home_made{
    "Counted as home-made systems: {names}. Clear any that is not one."};
inline constexpr Message<1> doubtful{"Doubtful, and marked with what to do: {names}."};
inline constexpr Plural<1> no_boxes{"{ships} has no boxes yet.", "{ships} have no boxes yet."};
inline constexpr Message<3> games_own_figure{
    "The Explosion Strength of {stated} for {ship:quoted} is likely the game's own figure, which "
    "is not used. The chart counts boxes, and gives {counted}."};
inline constexpr Message<1> games_own_figures{
    "The Explosion Strengths stated for {ships} are likely the game's own figures, which are not "
    "used. The chart counts boxes."};
inline constexpr Message<1> yard_is_full{
    "All {count} columns of the shipyard have a ship. Delete one, or use another shipyard."};
inline constexpr Message<3> cannot_fold{
    "{base:quoted} can't be folded into its variants while {ship:quoted} has a fault. {fault}"};
inline constexpr Message<0> whole_rows{
    "Whole rows are selected, which would take in every ship. Click in one ship's column."};
inline constexpr Message<0> left_lists{"Fleet and Compare no longer list what is gone."};
inline constexpr Message<2> not_one_ship{
    "{count} ships are called {name:quoted}, and this needs just one. Rename it on the Ships tab."};
inline constexpr Message<0> only_on_ships{"In a shipyard, this works on the Ships tab."};
inline constexpr Message<1> usual_variant{"{base} refit"};
inline constexpr Message<2> variant_added{
    "Added {name:quoted}, based on {base:quoted}. Type only its changes, such as 2 or -1."};
inline constexpr Message<0> at_the_end{"There is no column further that way."};
inline constexpr Message<1> moved_right{"Moved {ships} one column right."};
inline constexpr Message<1> moved_left{"Moved {ships} one column left."};
inline constexpr Message<0> select_a_system{
    "Click in the row of a system, and a new row opens above it."};
inline constexpr Message<1> system_is_there{"The shipyard already has a row for {name:quoted}."};
inline constexpr Message<0> no_spare_row{
    "Every row is in use. Clear the name of a system that no ship has."};
inline constexpr Message<0> row_opened{"Opened a row. Type the system's name."};
inline constexpr Message<1> system_added{"Added a row for {name:quoted}."};
inline constexpr Plural<1> folded{"Its variant {ships} keeps its figures.",
                                  "Its variants {ships} keep their figures."};
inline constexpr Message<0> select_a_chart_cell{
    "Click a cell of the chart on the shipyard's Chart tab first."};
inline constexpr Message<0> fitted_is_shown{
    "That is the fitted chart. Pick one of yours beside Show, or adopt this one first."};
inline constexpr Message<1> new_figure{"The new figure, in row {row}:"};
inline constexpr Message<0> no_new_figure{"No figure was given, so nothing was changed."};
inline constexpr Message<1> not_one_figure{
    "{typed:quoted} is not one figure. Give the fewest impulse boxes for that Turn Mode."};
inline constexpr Message<1> row_is_printed{"Row {row} is as printed."};
inline constexpr Message<2> row_changed{
    "Row {row} now has {figure} there. The whole row is a house rule: see House rules."};

} // namespace starwright::msg::yard_command
