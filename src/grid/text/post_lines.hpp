// A post's lines, with what in the notation of squares is not mark-up.
#pragma once

#include "grid/model/parts.hpp"
#include "input/markup.hpp"

namespace starwright::grid {

using input::Line;
using input::LineRole;
using input::PostLine;

/// As `input::read_markup`. Squares in brackets, as in [ ][W^][ ], come back between bars.
std::vector<PostLine> read_post_lines(std::string_view text, const Parts& parts);

} // namespace starwright::grid
