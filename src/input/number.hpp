// The numbers that an argument or a setting may be. `subject` is what a refusal calls it.
#pragma once

#include "base/decimal.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace starwright::input {

inline constexpr std::int64_t largest_number = 1'000'000;

/// The number, if `typed` is a few plain digits, as it is from nearly every cell.
std::optional<std::int64_t> plain_whole(std::string_view typed);

/// From yes, true or 1, and from no, false or 0, in any case.
std::optional<bool> yes_or_no(std::string_view typed);

Decimal read_number(std::string_view typed, std::string_view subject);
std::int64_t read_whole(std::string_view typed, std::string_view subject, std::int64_t least = 0);

} // namespace starwright::input
