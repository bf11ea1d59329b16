#include "words/commands.hpp"

#include "words/phrase.hpp"
#include "words/sentence.hpp"

namespace starwright::words {

std::string no_such_command(std::string_view name) {
    return say("Starwright has no command called {name}. If you have just installed it, restart "
               "LibreOffice.",
               quote(name));
}

std::string command_failed(std::string_view detail) {
    return say("LibreOffice could not finish this command, so nothing was changed. Save your work "
               "and try again. If it fails again, report this: {detail}",
               detail);
}

std::string no_spreadsheet() {
    return say("This command works on a spreadsheet's cells. Click in a Calc window, close Print "
               "Preview if it is open, and choose the command again.");
}

std::string cell_being_edited() {
    return say("You are still typing in a cell. Press Enter to keep it or Esc to drop it, and "
               "choose the command again.");
}

std::string read_only() {
    return say("This document is read-only. Choose Edit > Edit Mode, or save a copy with File > "
               "Save As, and choose the command again.");
}

std::string guarded_cells() {
    return say("The cells that this would change are protected. Untick Tools > Protect Sheet, and "
               "choose the command again.");
}

std::string not_one_block() {
    return say("The selection is not one block of cells. Click a cell, or drag over one block, and "
               "choose the command again.");
}

std::string too_many_cells(std::int64_t most) {
    return say("That is more than {most} cells. Select only the ship's cells.", with_commas(most));
}

std::string off_the_sheet() {
    return say("That would go past the edge of the sheet. Insert a row or a column there first.");
}

std::string formula_in_the_way(int row, int column) {
    return say("Cell {cell} holds a formula, and no command writes over one. Delete it first, or "
               "use cells that hold no formulas.",
               grid::Square{row + 1, column + 1}.name());
}

std::string no_text_to_paste() {
    return say("The clipboard holds no text, and a ship can't be read from a picture. Select the "
               "post's text, copy it, and paste again.");
}

std::string too_much_to_paste(std::size_t most) {
    return say("The clipboard holds more than {most} characters. Copy only the posts that you "
               "want, and paste again.",
               with_commas(static_cast<std::int64_t>(most)));
}

std::string no_ship_to_paste() {
    return say("The clipboard's text holds no ship. Copy a post that has rows of parts, such as RE "
               "BR BA, and paste again.");
}

std::string several_ships_to_paste(std::size_t ships) {
    return say("The clipboard holds {ships} ships, and the grid takes one. Copy one post, or paste "
               "them all on the Ship Bin tab of a build sheet.",
               ships);
}

std::string not_on_this_sheet() {
    return say("This command has nothing to work on in this tab. Go to a tab that holds a ship.");
}

std::string cells_in_the_way(grid::Box drawing) {
    return say("The ship is {width} wide and {height} long, and from this cell it would cover "
               "cells that are not empty. Click where there is room, or select the cells that it "
               "may replace.",
               drawing.width, drawing.height);
}

std::string save_picture_title() {
    return say("Save Picture");
}

std::string unnamed_picture() {
    return say("Ship");
}

std::string cannot_write_file() {
    return say("The picture could not be written there. Choose Save Picture again, and pick a "
               "folder that you may write to, such as Documents.");
}

std::string no_browser(std::string_view url) {
    return say("No web browser could be started. Open this address in one: {url}", url);
}

std::string no_ship_range() {
    return say("This workbook has no grid named Ship. Choose Starwright > New Grid Build Sheet, "
               "and use the command there.");
}

std::string blank_grid() {
    return say("There is no ship on the grid. Type BR in a square to start one, or choose "
               "Starwright > Paste Ship.");
}

std::string blank_selection() {
    return say("The selected cells hold no ship. Select the cells that the ship is drawn in, or go "
               "to the Build tab of a build sheet.");
}

std::string too_large_for(grid::Box drawing, grid::Box board, bool is_selection) {
    if (is_selection) {
        return say("The ship is {width} wide and {height} long, and the selection is {columns} by "
                   "{rows}. Select more cells, or just one empty cell.",
                   drawing.width, drawing.height, board.width, board.height);
    }
    return say("The ship is {width} wide and {height} long, and the grid is {columns} by {rows}. "
               "Add a blank sheet, click a cell there, and paste the ship again.",
               drawing.width, drawing.height, board.width, board.height);
}

std::string would_leave_grid(grid::Square square, grid::Facing way) {
    return say("The part on {square} is at the grid's {way} edge, and would fall off. Move the "
               "whole ship the other way first.",
               square.name(), grid::facing_name(way));
}

std::string would_land_on(grid::Square square, grid::Square taken) {
    return say("The part on {square} would land on the part on {taken}. Select both, or clear "
               "{taken} first. To move the whole ship, click an empty square.",
               square.name(), taken.name());
}

std::string no_mirror_line() {
    return say("The mirror's line runs through the bridge, and this ship has none, or several. "
               "Give it one bridge, or select cells whose middle is on the line.");
}

std::string twin_off_grid(grid::Square square) {
    return say("The twin of the part on {square} would be off the grid. Choose Starwright > Centre "
               "Ship first. If several cells are selected, the line runs through their middle: "
               "click one cell to mirror through the bridge.",
               square.name());
}

std::string no_bin() {
    return say("This workbook has no Ship Bin. Copy the ship's post, choose Starwright > New Grid "
               "Build Sheet, and paste the ship there.");
}

std::string bin_is_full(std::size_t wanted, std::size_t free) {
    return say("The Ship Bin has too few empty rows: it needs {wanted}, and has {free}. Clear some "
               "ships, or insert rows in the middle of the list.",
               wanted, free);
}

std::string choose_bin_row() {
    return say("No ship is chosen. Go to the Ship Bin tab, click in one ship's row, and choose the "
               "command again.");
}

std::string name_in_bin(int number) {
    return say("Ship {number}", number);
}

std::string posts_left_out(std::size_t added, std::size_t left_out, std::size_t first,
                           std::string_view reason) {
    return say("Ships added: {added}. Left out, since they can't be read: {left_out}. The first of "
               "those is ship {first} on the clipboard. {reason}",
               added, left_out, first, reason);
}

std::string no_such_argument(std::string_view command, std::string_view argument) {
    return say("The command {command} does not take {argument}. The manual lists what each takes.",
               command, quote(argument));
}

std::string no_grid_on_this_tab() {
    return say("This command works on a ship that is drawn in squares, and this tab has no grid to "
               "draw on. Go to the Build tab of a build sheet, or to a sheet of your own.");
}

std::string not_a_part(grid::Square cell, std::string_view typed) {
    return say("Cell {cell} holds {typed}, which is no part of a ship, so nothing was changed. "
               "Select only cells that are blank or hold parts, such as BR.",
               cell.name(), quote(typed));
}

std::string would_cover(grid::Square cell, std::string_view typed) {
    return say("A part would land on cell {cell}, which holds {typed}. Make room there first.",
               cell.name(), quote(typed));
}

std::string too_much_to_centre_in() {
    return say("The selection is too large to centre a ship in. Select only the cells of the grid, "
               "and choose the command again.");
}

} // namespace starwright::words
