// The one reader of numbers that are written as text.
#pragma once

#include "base/decimal.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace starwright {

struct Number {
    bool negative = false;

    /// Without its sign. A lone point or comma is the decimal mark, as Calc writes it.
    Decimal size;

    /// If that mark could also set off thousands, as in "1,234", the size that it would then have.
    std::optional<std::int64_t> as_thousands;

    /// Where only a whole number has a meaning, as for a stat in a post: that number.
    [[nodiscard]] std::optional<std::int64_t> whole() const;
};

/// Reads a sign, digits of either width, decimals or groups of thousands, and an exponent. A size
/// stops growing at 10^12, far past any limit.
std::optional<Number> scan_number(std::string_view typed);

/// The number, if `typed` is plain digits, as it is from nearly every cell.
std::optional<std::int64_t> scan_digits(std::string_view typed);

/// Whether this looks like an attempt at a number, and not like a word.
bool has_digit(std::string_view typed);

/// A number as Calc would pass it as text: to 15 digits, so that 90 * 1.1 is 99.
std::string number_text(double value);

} // namespace starwright
