// The game table's commands and its panel.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::table {

inline constexpr Message<2> turn_of{"{turn}, {whom}"};
inline constexpr Message<1> copied_report{"Copied the report: {of}."};
inline constexpr Message<1> chosen_is_gone{"The table has no ship {typed:quoted} to choose. Click "
                                           "a ship's row, or its name in the sidebar."};
inline constexpr Message<0> chooser_is_lost{
    "The table has lost the cell that chooses a ship. Choose Starwright > Mend Workbook."};

// Pasting.
inline constexpr Message<2> revised{
    "{owner} has posted another design for {name:quoted}, and the log already names that ship.\n\n"
    "Replace plays its whole log again on the new design.\nKeep both adds the new design as a "
    "second ship.\nSkip keeps the ship as it is."};
inline constexpr Message<1> nobody_to_ask{
    "A new design for {ships} was left out, as the log already names that ship. Choose Paste Ship "
    "from the menu to be asked."};
inline constexpr Message<1> was_revised{"{ship:quoted} has its new design."};
inline constexpr Message<2> is_called{"Another {posted:quoted} is called {name:quoted}."};
inline constexpr Plural<2> rows_now_idle{
    "On the new design of {ship:quoted}, {count} more row of the log misses or can't be done. Undo "
    "brings the old design back.",
    "On the new design of {ship:quoted}, {count} more rows of the log miss or can't be done. Undo "
    "brings the old design back."};
inline constexpr Message<0> unnamed{"a ship with no name"};
inline constexpr Plural<1> no_room{
    "The table has no room for {ships}. Delete a post on the Posts tab, and paste again.",
    "The table has no room for {ships}. Delete some posts on the Posts tab, and paste again."};
inline constexpr Plural<1> centred{
    "{ships} is centred here, so its squares have other names than in its post.",
    "{ships} are centred here, so their squares have other names than in their posts."};

// The log.
inline constexpr Message<2> looking_back{
    "The table looks back at turn {turn} of {last}. To go on with the game, set Turn to \"last\"."};
inline constexpr Message<1> log_is_full{
    "The log is full, at {most:commas} rows. Start a new table from each ship's report."};
inline constexpr Message<0> log_is_empty{"The log is empty, so there is nothing to take back."};
inline constexpr Message<0> log_is_unreadable{
    "The log's columns can't be told apart. Choose Starwright > Mend Workbook."};
inline constexpr Message<0> log_lacks_a_column{
    "The log has no column for all of that. Choose Mend Workbook, or for a table of an earlier "
    "version, Starwright > New > Upgrade This Workbook."};
inline constexpr Message<2> off_the_ship{
    "{ship:quoted} has no compartment on {square}, so nothing was logged."};
inline constexpr Message<1> what_happens{
    "What happens to {ship:quoted}? Such as: hit J9, fire J8 2, or spend 5."};
inline constexpr Message<1> which_note{"A note on {ship:quoted}, for this turn's report:"};
inline constexpr Message<2> how_much{"How much Energy does {ship:quoted} {action}?"};
inline constexpr Message<2> logged{"{ship}: {outcome}"};
inline constexpr Message<1> turn_begins{"Turn {turn} begins."};
inline constexpr Message<2> taken_back{"Took back {row:quoted} for {ship:quoted}."};
inline constexpr Message<1> start_taken_back{"Took back the start of turn {turn}."};
inline constexpr Message<2> chosen{"{turn}. Chose {ship:quoted}."};
inline constexpr Message<1> which_side{"Which side is {ship:quoted} on?"};
inline constexpr Message<0> no_side{"No side was named, so nothing was changed."};
inline constexpr Message<2> side_set{"{ship:quoted} is on the side {side:quoted}."};

// The panel.
inline constexpr Message<1> how_to_play{
    "{turn}. Choose a ship and an action, then click its squares."};
inline constexpr Message<1> click_logs{"A click on a square now logs {action:quoted}."};
inline constexpr Message<1> click_hits_by{"Hits are now by {ship:quoted}. Choose its target."};
inline constexpr Message<1> make_attacker{"Make {ship} the attacker"};
inline constexpr Message<1> hits_are_by{"Hits are by {ship}"};
inline constexpr Message<0> attacker_help{"Names the attacker of each hit, until you clear this or "
                                          "the turn ends. A ship that fires takes its place."};
inline constexpr Message<0> spend{"Spend"};
inline constexpr Message<0> spend_help{"Asks how much Energy the ship spends."};
inline constexpr Message<0> gain{"Gain"};
inline constexpr Message<0> gain_help{"Asks how much Energy the ship gains."};
inline constexpr Message<0> note{"Note"};
inline constexpr Message<0> note_help{"Asks for a line of text for this turn's report."};
inline constexpr Message<0> side{"Side"};
inline constexpr Message<1> start_turn{"Start Turn {turn}"};
inline constexpr Message<1> report_of{"Copy {whose} Report"};
inline constexpr Message<0> whole_turn{"Turn"};
inline constexpr Message<0> entries{"Entry"};
inline constexpr Message<0> one_ship{"Ship"};
inline constexpr Message<1> picture_of{"Copy {whose} Picture"};
inline constexpr Message<1> report_help{"Copies the report for the forum: {whom}."};
inline constexpr Message<1> picture_help{"Copies the picture for the forum: {whom}."};

} // namespace starwright::msg::table
