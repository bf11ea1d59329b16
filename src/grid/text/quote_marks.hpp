// The > that mail and Markdown put before a quoted line. It is also the arrow for east.
#pragma once

#include "grid/model/parts.hpp"

#include <string_view>
#include <vector>

namespace starwright::grid {

struct MarkedLine {
    std::string_view text; // without the marks
    int depth = 0;
};

std::vector<MarkedLine> take_quote_marks(std::string_view text, const Parts& parts);

} // namespace starwright::grid
