// The fleet roster's commands.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::roster {

inline constexpr Message<1> no_ship{
    "The clipboard holds {text:quoted}, which is no ship. Copy posts of either game, or a table "
    "with headings such as Ship, Internals and Impulse."};
inline constexpr Plural<1> has_others{"The roster has another ship called {names}.",
                                      "The roster has other ships called {names}."};
inline constexpr Message<2> too_many{
    "The clipboard holds {count:commas} ships, and a paste takes at most {most:commas}."};
inline constexpr Message<1> too_many_columns{
    "The table has more than {most} columns that the roster does not know. Copy only those that "
    "you want."};
inline constexpr Message<1> row_too_long{
    "The row {row:quoted} has more cells than the table has headings. If a cell holds a comma, put "
    "it in quotation marks."};
inline constexpr Message<1> heading_twice{
    "The table has two columns for {heading}. Leave one out."};
inline constexpr Plural<1> new_columns{"{headings} is now a column of your own.",
                                       "{headings} are now columns of your own."};
inline constexpr Message<1> left_out{"These lines were left out: {lines}."};
inline constexpr Message<4> differs{
    "The table gives {ship} {heading} {theirs}, but it has {ours}."};
inline constexpr Plural<1> more_differ{"{count} more figure differs.",
                                       "{count} more figures differ."};
inline constexpr Message<0> is_full{"The list has no empty row. Type a ship under its last row, "
                                    "and choose Starwright > Mend Workbook."};
inline constexpr Message<0> none_shown{"No ship is on show in this list."};
inline constexpr Message<2> total{"{ships}, BPV {points:commas}"};
inline constexpr Message<2> page{"Page {page} of {pages}."};
inline constexpr Message<0> whole_list{"The list, as it is shown"};
inline constexpr Message<0> this_ship{"The selected ship"};
inline constexpr Message<1> by_counts{
    "Movement {movement}, from its counts. Give its design for the rest."};
inline constexpr Message<0> click_a_row{"Paste Ship takes a table with headings, or posts of "
                                        "either game. Click a ship's row to see its working."};
inline constexpr Message<1> unheaded{"Column {number}"};
inline constexpr Message<0> tab_is_gone{"This roster has lost the tab for these ships. Choose "
                                        "Starwright > New > Fleet Roster, and paste them there."};
inline constexpr Message<0> footer{"Worked out by Starwright, which is unofficial."};
inline constexpr Message<1> too_long_for_a_picture{
    "A picture takes at most {most} ships. Filter the list, or choose Print Fleet."};
inline constexpr Message<0> the_picture{"the list"};
inline constexpr Plural<1> copied_list{"Copied the list, with {count} ship, as a table.",
                                       "Copied the list, with {count} ships, as a table."};
inline constexpr Message<1> not_selected{
    "This command takes the argument selected, or none, and not {typed:quoted}."};
inline constexpr Message<0> filter_hides{"The filter hides new rows until you set it again."};

} // namespace starwright::msg::roster
