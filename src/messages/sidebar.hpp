// The sidebar's own words.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::sidebar {

inline constexpr Message<0> welcome{
    "Start a workbook, or select a cell with a Starwright formula to see its working."};
inline constexpr Message<0> grid_game{"Grid ships, by Gravedust's rules"};
inline constexpr Message<0> chart_game{"Star Fleet Battles, by a fan's chart"};
inline constexpr Message<0> new_one{"New"};
inline constexpr Message<1> new_one_help{"Opens an empty {workbook}."};
inline constexpr Message<0> example{"Example"};
inline constexpr Message<1> example_help{"Opens a {workbook} with invented ships."};
inline constexpr Message<0> at_fault{"Something needs putting right."};
inline constexpr Message<0> the_ship{"The ship"};
inline constexpr Message<1> several_ships{"{count} ships are selected."};
inline constexpr Message<0> bin{"Your ships"};
inline constexpr Message<0> click_a_row{
    "Click a ship's row to see it here. Paste Ship adds every post that you have copied."};
inline constexpr Message<1> strength{"Explosion Strength {figure}"};
inline constexpr Message<0> how_to_begin{
    "Click a square of the grid, and then a part here. Start with the Bridge."};
inline constexpr Message<0> how_to_draw{"Click a square or drag over some, and then a part."};
inline constexpr Message<2> part_help{"{code}: {what}"};
inline constexpr Message<0> wing{"Wing"};
inline constexpr Message<0> wing_help{"A shield wing. It is no compartment."};
inline constexpr Message<0> erase{"Erase"};
inline constexpr Message<0> erase_help{"Clears the selected squares."};
inline constexpr Message<2> tool_help{"{command}. {help}"};
inline constexpr Message<0> symmetry{"Symmetry: draw both sides"};
inline constexpr Message<0> picture{"The ship, with its lines of fire"};
inline constexpr Message<0> show{"Show"};
inline constexpr Message<0> show_help{"Selects the square."};
inline constexpr Message<0> fix{"Fix"};
inline constexpr Message<0> advice{"Going faster"};
inline constexpr Message<0> apply{"Apply"};
inline constexpr Message<0> apply_help{"Makes this change. Edit > Undo takes it back."};
inline constexpr Message<0> unavailable{
    "The sidebar can't be shown in this window. All that it does is in the Starwright menu too."};
inline constexpr Message<0> finish_title{
    "Type wishes on this tab. They finish your drawing, or design a new ship."};
inline constexpr Message<0> finished{"Your drawing, finished"};
inline constexpr Message<0> afresh{"Or a new ship, as this tab shows it"};
inline constexpr Message<0> finish{"Finish Ship…"};
inline constexpr Message<0> finish_help{
    "Goes to the wishes, and shows what your drawing could become."};
inline constexpr Message<0> layout_before{"Previous Layout"};
inline constexpr Message<0> layout_after{"Next Layout"};
inline constexpr Message<0> layout_help{"Shows another layout that is as fast and as small."};
inline constexpr Message<2> by_chart{"{stat} {value}, by the chart"};
inline constexpr Message<2> by_print{"{stat} {value}, as printed"};
inline constexpr Message<2> by_override{"{stat} {value}, by your override"};
inline constexpr Message<2> by_base{"{stat} {value}, as its base"};
inline constexpr Message<2> ladder{"Impulse for each Turn Mode, where it has {now}: {rungs}. Those "
                                   "boxes count, so they may move it to a harder row."};
inline constexpr Message<1> totals{"With its changes, it has {systems}."};
inline constexpr Message<0> chart{
    "Click a cell of your chart, and change it here. That writes its row in the house rules."};
inline constexpr Message<0> as_printed{"Back to the Printed Row"};
inline constexpr Message<0> as_printed_help{"Takes away your house rule for the selected row."};
inline constexpr Message<1> fleet{"The fleet: {total}"};
inline constexpr Message<0> fleet_tab{
    "Pick ships and say how many, or paste a list such as 2 x Lark."};
inline constexpr Message<0> off_centre{
    "Off centre: its post and card name its squares as if it were centred."};
inline constexpr Message<0> centre{"Centre"};

} // namespace starwright::msg::sidebar
