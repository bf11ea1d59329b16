#pragma once

#include "grid/rules.hpp"
#include "grid/ship.hpp"

#include <string>

namespace starwright::grid {

/// `advise`, in words.
std::string advice_text(const Ship& ship, const Rules& rules);

} // namespace starwright::grid
