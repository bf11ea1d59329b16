// The numbers that an argument or a setting may be. `subject` is what a refusal calls it, from
// `words`.
#pragma once

#include "base/number.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace starwright::sheet {

inline constexpr std::int64_t largest_number = 1'000'000;

/// The number, if `typed` is a few plain digits, as it is from nearly every cell.
std::optional<std::int64_t> plain_whole(std::string_view typed);

Decimal read_number(std::string_view typed, std::string_view subject);
std::int64_t read_whole(std::string_view typed, std::string_view subject, std::int64_t least = 0);

/// A number as Calc would pass it as text: to 15 digits, so that 90 * 1.1 is 99.
std::string number_text(double value);

} // namespace starwright::sheet
