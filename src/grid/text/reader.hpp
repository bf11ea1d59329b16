// Reading a ship from text, up to a whole forum post. The text has been through `normalise`.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/rules/submission.hpp"

#include <string_view>

namespace starwright::grid {

/// Whether a cell holds part of a text, and not one square, well spelt or not.
bool is_text(std::string_view cell, const Parts& parts);

/// Throws `Fault` if the rows can't be told or don't line up.
Submission read_text(std::string_view text, const Rules& rules);

} // namespace starwright::grid
