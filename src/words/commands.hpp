// What a command says when it refuses. Each says why, and what to do.
#pragma once

#include "grid/model/square.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace starwright::words {

std::string no_such_command(std::string_view name);
std::string no_such_argument(std::string_view command, std::string_view argument);
std::string command_failed(std::string_view detail);

std::string no_spreadsheet();
std::string cell_being_edited();
std::string read_only();
std::string guarded_cells();
std::string not_one_block();
std::string too_many_cells(std::int64_t most);
std::string off_the_sheet();

/// `row` and `column` count from 0.
std::string formula_in_the_way(int row, int column);

std::string no_text_to_paste();
std::string too_much_to_paste(std::size_t most);
std::string no_ship_to_paste();
std::string several_ships_to_paste(std::size_t ships);
std::string not_on_this_sheet();
std::string cells_in_the_way(grid::Box drawing);
std::string no_grid_on_this_tab();

/// `cell` is by the sheet's own name for it.
std::string not_a_part(grid::Square cell, std::string_view typed);
std::string would_cover(grid::Square cell, std::string_view typed);
std::string too_much_to_centre_in();

std::string save_picture_title();
std::string unnamed_picture();
std::string cannot_write_file();
std::string no_browser(std::string_view url);

std::string no_ship_range();
std::string blank_grid();
std::string blank_selection();
std::string too_large_for(grid::Box drawing, grid::Box board, bool is_selection);
std::string would_leave_grid(grid::Square square, grid::Facing way);
std::string would_land_on(grid::Square square, grid::Square taken);
std::string no_mirror_line();
std::string twin_off_grid(grid::Square square);

std::string no_bin();
std::string bin_is_full(std::size_t wanted, std::size_t free);
std::string choose_bin_row();
std::string name_in_bin(int number);
std::string posts_left_out(std::size_t added, std::size_t left_out, std::size_t first,
                           std::string_view reason);

} // namespace starwright::words
