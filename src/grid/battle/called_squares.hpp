// Lists of squares, as players call them and game masters type them.
#pragma once

#include "grid/model/square.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::grid {

struct CalledSquare {
    std::optional<Square> square;
    std::string typed{}; // if it names no square
};

/// Reads "C4, d7", "J 9 and K-9" or "J9K9". `list` has been through `normalise`.
std::vector<CalledSquare> read_called_squares(std::string_view list);

} // namespace starwright::grid
