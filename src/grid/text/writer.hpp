// Writing a ship as text that `read_text` reads back. Labels keep every square's name.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/model/ship.hpp"

#include <string>
#include <string_view>

namespace starwright::grid {

/// Aligned rows, trimmed to the drawing.
std::string write_drawing(const Ship& ship);

/// The name, and the whole frame, so that arrays made from the text line up with the original.
/// A frame too large for that loses its blank margins.
std::string write_in_place(const Ship& ship, std::string_view name);

std::string write_post(const Ship& ship, std::string_view name, const Rules& rules);

} // namespace starwright::grid
