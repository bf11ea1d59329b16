#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/model/ship.hpp"

#include <string>

namespace starwright::words {

/// `advise`, in words.
std::string advice_text(const grid::Ship& ship, const grid::Rules& rules);

} // namespace starwright::words
