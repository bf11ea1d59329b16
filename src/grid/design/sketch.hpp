// Outlines such as a player would draw: a tapered bow, a solid body, and even chains at the stern.
#pragma once

#include "grid/design/effort.hpp"
#include "grid/design/outline.hpp"

#include <optional>

namespace starwright::grid {

/// A sound outline, or none if the dice fall badly.
std::optional<Outline> sketch(const Plan& plan, const Needs& needs, Chance& chance);

/// The same for a small change to an outline.
std::optional<Outline> altered(const Outline& outline, const Plan& plan, const Needs& needs,
                               Chance& chance);

} // namespace starwright::grid
