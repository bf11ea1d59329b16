// Why a command was refused, and what to do.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::command {

inline constexpr Message<1> no_such_command{"Starwright has no command called {name:quoted}. If "
                                            "you have just installed it, restart LibreOffice."};
inline constexpr Message<1> command_failed{
    "LibreOffice could not finish this command, so nothing was changed. Save your work and try "
    "again. If it fails again, report this: {detail}"};
inline constexpr Message<0> no_spreadsheet{
    "This command works on a spreadsheet's cells. Click in a Calc window, close Print Preview if "
    "it is open, and choose the command again."};
inline constexpr Message<0> cell_being_edited{
    "You are still typing in a cell. Press Enter to keep it or Esc to drop it, and choose the "
    "command again."};
inline constexpr Message<0> read_only{
    "This document is read-only. Choose Edit > Edit Mode, or save a copy with File > Save As, and "
    "choose the command again."};
inline constexpr Message<0> protected_cells{
    "The cells that this would change are protected. Untick Tools > Protect Sheet, and choose the "
    "command again."};
inline constexpr Message<0> not_one_block{"The selection is not one block of cells. Click a cell, "
                                          "or drag over one block, and choose the command again."};
inline constexpr Message<1> too_many_cells{
    "That is more than {most:commas} cells. Select only the ship's cells."};
inline constexpr Message<0> off_the_sheet{
    "That would go past the edge of the sheet. Insert a row or a column there first."};
inline constexpr Message<1> formula_in_the_way{
    "Cell {cell} holds a formula, and no command writes over one. Delete it first, or use cells "
    "that hold no formulas."};
inline constexpr Message<2> cells_in_the_way{
    "The ship is {width} wide and {height} long, and from this cell it would cover cells that are "
    "not empty. Click where there is room, or select the cells that it may replace."};
inline constexpr Message<0> save_picture_title{"Save Picture"};
inline constexpr Message<0> unnamed_picture{"Ship"};
inline constexpr Message<1> no_browser{
    "No web browser could be started. Open this address in one: {url}"};
inline constexpr Message<0> no_ship_range{"This workbook has no grid named Ship. Choose Starwright "
                                          "> New > Grid Build Sheet, and use the command there."};
inline constexpr Message<0> blank_grid{"There is no ship on the grid. Click a square and then a "
                                       "part in the sidebar, or choose Starwright > Paste Ship."};
inline constexpr Message<0> blank_selection{
    "The selected cells hold no ship. Select the cells that the ship is drawn in, or go to the "
    "Build tab of a build sheet."};
inline constexpr Message<4> too_large_for_selection{
    "The ship is {width} wide and {height} long, and the selection is {columns} by {rows}. Select "
    "more cells, or just one empty cell."};
inline constexpr Message<4> too_large_for_grid{
    "The ship is {width} wide and {height} long, and the grid is {columns} by {rows}. Add a blank "
    "sheet, click a cell there, and paste the ship again."};
inline constexpr Message<2> would_leave_grid{
    "The part on {square} is at the grid's {way} edge, and would fall off. Move the whole ship the "
    "other way first."};
inline constexpr Message<0> no_mirror_line{
    "The mirror's line runs through the bridge, and this ship has none, or several. Give it one "
    "bridge, or select cells whose middle is on the line."};
inline constexpr Message<1> twin_off_grid{
    "The twin of the part on {square} would be off the grid. Choose Starwright > Draw > Centre "
    "Ship "
    "first. If several cells are selected, the line runs through their middle: click one cell to "
    "mirror through the bridge."};
inline constexpr Message<0> no_bin{
    "This workbook has no Ship Bin. Copy the ship's post, choose "
    "Starwright > New > Grid Build Sheet, and paste the ship there."};
inline constexpr Message<2> bin_is_full{
    "The Ship Bin has too few empty rows: it needs {wanted}, and has {free}. Clear some ships, or "
    "insert rows in the middle of the list."};
inline constexpr Message<0> choose_bin_row{
    "No ship is chosen. Click in a ship's row, and choose the command again."};
inline constexpr Message<1> name_in_bin{"Ship {number}"};
inline constexpr Message<4> posts_left_out{
    "Ships added: {added}. Left out, since they can't be read: {left_out}. The first of those is "
    "ship {first} on the clipboard. {reason}"};
inline constexpr Message<2> no_such_argument{
    "The command {command} does not take {argument:quoted}. The manual lists what each takes."};
inline constexpr Message<2> not_a_part{
    "Cell {cell} holds {typed:quoted}, which is no part of a ship, so nothing was changed. Select "
    "only cells that are blank or hold parts, such as BR."};
inline constexpr Message<2> would_cover{
    "A part would land on cell {cell}, which holds {typed:quoted}. Make room there first."};
inline constexpr Message<0> too_much_to_centre_in{
    "The selection is too large to centre a ship in. Select only the cells of the grid, and choose "
    "the command again."};
inline constexpr Message<1> not_once_in_bin{
    "The Ship Bin has no ship called {name:quoted}, or has two. Pick one from the list."};
inline constexpr Message<0> choose_one_ship{
    "Several ships are chosen, and this command takes one. Click in that ship's row."};
inline constexpr Message<1> row_has_no_design{"The row of {name:quoted} has no design."};
inline constexpr Message<0> new_name{"The ship's new name:"};
inline constexpr Message<0> no_new_name{"The ship needs a name, so it was not renamed."};
inline constexpr Message<1> name_is_taken{
    "Another ship in the list is called {name:quoted}. Give a name of its own."};
inline constexpr Message<0> select_a_square{"No square of the grid is selected. Click a square, or "
                                            "drag over some, and choose the command again."};
inline constexpr Message<0> row_is_not_inside{
    "The selected row is not inside the ship. Click a square of the ship's own rows."};
inline constexpr Message<0> no_room_for_a_row{
    "The ship is as long as the grid, so it has no room for another row."};
inline constexpr Message<0> every_row_selected{
    "Every row of the grid is selected. Select only the rows to take out."};
inline constexpr Message<0> too_many_squares{
    "That is more squares than a ship may have. Select only those to draw on."};
inline constexpr Message<0> which_part{"Give a part, as in put=BR, or put=. to clear the squares."};
inline constexpr Message<2> no_such_part{"There is no part {typed:quoted}. The nearest is {code}."};
inline constexpr Message<0> nothing_to_turn{
    "No selected part can be turned. Click a weapon or an ammo bay. Thrusters always face south."};
inline constexpr Message<1> twin_has_no_square{"The twin of {square} would be off the grid. Move "
                                               "the ship toward the centre, or turn symmetry off."};
inline constexpr Message<0> neither_on_nor_off{
    "Give symmetry=on or symmetry=off, or nothing to change it over."};
inline constexpr Plural<2> no_such_finding{
    "The ship has {count} finding, and no number {typed:quoted}.",
    "The ship has {count} findings, and no number {typed:quoted}."};
inline constexpr Message<1> no_fix{"No one change mends this, so the choice is yours. {finding}"};
inline constexpr Message<0> nothing_to_fix{"The ship has no finding, so there is nothing to fix."};
inline constexpr Plural<2> no_such_advice{
    "There is {count} piece of advice for this ship, and no number {typed:quoted}.",
    "There are {count} pieces of advice for this ship, and no number {typed:quoted}."};
inline constexpr Message<0> advice_needs_whole_ship{
    "Advice is for a ship with no damage. Take the * off its wrecks first."};
inline constexpr Message<0> advice_does_not_fit{"The grid has no room for that change."};
inline constexpr Message<1> rebuild_question{
    "This ship has the same parts, and Movement {movement}. Replace draws it in place of yours, "
    "and Skip keeps yours."};
inline constexpr Message<1> no_such_cell{
    "There is no cell {typed:quoted}. Give a finding's number, or an address such as B3."};
inline constexpr Message<0> changed_meanwhile{
    "The workbook was edited while the question was open, so nothing was done. Choose the command "
    "again."};
inline constexpr Message<0> whole_columns{
    "Whole columns are selected. Select only the ships that you mean."};
inline constexpr Message<0> whole_lines{
    "Whole rows or columns are selected. Select only the squares that you mean."};

} // namespace starwright::msg::command
