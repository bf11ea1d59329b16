#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/model/ship.hpp"

#include <string>
#include <string_view>

namespace starwright::words {

/// `advise`, in words.
std::string advice_text(const grid::Ship& ship, const grid::Rules& rules);

/// Why weak spots can't be given for this stat.
std::string not_a_loss(std::string_view typed);

} // namespace starwright::words
