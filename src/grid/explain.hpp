// The working of Movement, and what each part does, in words.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/text/submission.hpp"

#include <cstdint>
#include <string>

namespace starwright::grid {

std::string explain_movement(const Submission& submission, const Rules& rules);

/// Why a ship this wide has no Drag and no Movement.
std::string explain_too_wide(std::int64_t width);

/// Why `thrusters_for` has no answer.
std::string explain_no_thrusters(std::int64_t movement, std::int64_t width, const Rules& rules);

std::string explain_part(const Part& part, const Rules& rules);

} // namespace starwright::grid
