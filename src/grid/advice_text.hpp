#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/model/ship.hpp"

#include <string>

namespace starwright::grid {

/// `advise`, in words.
std::string advice_text(const Ship& ship, const Rules& rules);

} // namespace starwright::grid
