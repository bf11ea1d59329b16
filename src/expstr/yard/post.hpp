// A Star Fleet Battles ship as a forum post.
#pragma once

#include "expstr/yard/yard.hpp"

namespace starwright::yard {

// What follows a stat in a post, to say where it came from. Later versions read these.
inline constexpr std::string_view by_chart = "(chart)";
inline constexpr std::string_view by_override = "(override)";
inline constexpr std::string_view by_base = "(as its base)"; // Pasted alone, it is an override.

/// For a ship that has figures. A variant is written whole.
std::string post_of(const Ship& ship);

} // namespace starwright::yard
