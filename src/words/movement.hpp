// The working of Movement, and why there may be none.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/text/submission.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace starwright::words {

/// "Movement 7", or "no Movement" for a ship that is too wide.
std::string movement_text(std::optional<std::int64_t> movement);

std::string explain_movement(const grid::Submission& submission, const grid::Rules& rules);

/// Why a ship this wide has no Drag and no Movement.
std::string explain_too_wide(std::int64_t width, const grid::Rules& rules);

/// Why `thrusters_for` has no answer.
std::string explain_no_thrusters(std::int64_t movement, std::int64_t width,
                                 const grid::Rules& rules);

std::string fewer_than_thrusters(std::string_view typed, std::int64_t thrusters);

} // namespace starwright::words
