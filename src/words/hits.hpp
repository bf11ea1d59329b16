// What hits, repairs and the other rows of a log did to a ship.
#pragma once

#include "grid/battle/damage.hpp"
#include "grid/battle/ledger.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace starwright::words {

/// What happened on the square, and to the chains through it.
std::string effect(const grid::Effect& effect);

/// The same, and what that did to the ship's figures.
std::string effect_and_cost(const grid::Effect& effect);

std::string transfer(const grid::Transfer& transfer);

/// "intact", "damaged" or "out of action". Users' formulas match on these.
std::string status_name(grid::Status status);

/// "A1, B1 and C1", cut short if it is long.
std::string some_squares(std::span<const grid::Square> squares);

std::string not_a_called_square(std::string_view typed);
std::string hits_not_described(std::int64_t count);

} // namespace starwright::words
