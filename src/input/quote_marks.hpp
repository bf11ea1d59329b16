// The > that mail and Markdown put before a quoted line.
#pragma once

#include "input/markup.hpp"

namespace starwright::input {

struct MarkedLine {
    std::string_view text; // without the marks
    int depth = 0;
};

std::vector<MarkedLine> take_quote_marks(std::string_view text, const Notation& notation);

} // namespace starwright::input
