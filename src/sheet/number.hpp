// Numbers typed as text. `subject` starts the reason for a refusal: "The count on row 4".
#pragma once

#include "base/decimal.hpp"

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

/// Whether this looks like an attempt at a number, and not like a word.
bool has_digit(std::string_view typed);

/// A number as Calc would pass it as text: to 15 digits, so that 90 * 1.1 is 99.
std::string number_text(double value);

} // namespace starwright::sheet
