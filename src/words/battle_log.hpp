// Why a row of a battle's log was skipped.
#pragma once

#include "grid/battle/ledger.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::words {

/// To start the reason for a bad number.
std::string the_turn();
std::string the_amount();

std::string turn_above_unreadable();
std::string no_action();
std::string not_an_action(std::string_view typed);
std::string no_squares();
std::string no_amount();
std::string off_the_grid(grid::Square square, grid::Square last);

std::string no_ship_named();
std::string no_such_ship(std::string_view typed, const std::vector<std::string>& names);
std::string which_ship(std::string_view typed, const std::vector<std::string>& names);
std::string ship_unreadable(std::string_view name);

std::string obstacle(const grid::Obstacle& obstacle);

/// A line of the list of skipped rows. `row` counts from 1.
std::string skipped_row(std::int64_t row, std::string_view reason);

std::string not_a_log(std::string_view first_cell);
std::string log_too_long(std::int64_t most);
std::string not_asked_of_a_battle(std::string_view typed);

} // namespace starwright::words
