#pragma once

#include "base/input_error.hpp"

#include <string>

namespace starwright::words {

/// Why the input was refused, for a player: it names the place, quotes what was typed and says
/// what would be accepted.
std::string reason(const InputError& error);

} // namespace starwright::words
