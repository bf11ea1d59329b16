#pragma once

#include <string>

namespace starwright::words {

/// As printf's %.15g, with a point in any locale. std::to_chars would add 100 kB to each library.
std::string fifteen_digits(double value);

} // namespace starwright::words
