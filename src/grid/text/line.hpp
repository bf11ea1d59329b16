#pragma once

#include <string>

namespace starwright::grid {

/// A line of a text, or a piece of one.
struct Line {
    int number; // in the text as it was given, from 1
    std::string text;
};

} // namespace starwright::grid
