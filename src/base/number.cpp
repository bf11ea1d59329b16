#include "base/number.hpp"

#include "base/join.hpp"
#include "base/text.hpp"

#include <boost/algorithm/string/replace.hpp>

#define FMT_HEADER_ONLY
#define FMT_STATIC_THOUSANDS_SEPARATOR ',' // This keeps std::locale out of the library.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace starwright {
namespace {

struct Numeral {
    std::string_view whole;
    std::string_view decimals;
    std::optional<std::int64_t> exponent;
};

/// East Asian keyboards type full-width digits, and word processors a true minus sign.
std::string with_plain_digits(std::string_view typed) {
    constexpr std::array<std::string_view, 10> wide{"０", "１", "２", "３", "４",
                                                    "５", "６", "７", "８", "９"};
    std::string plain(typed);
    for (std::size_t digit = 0; digit < wide.size() && character_count(plain) != plain.size();
         ++digit) {
        boost::replace_all(plain, wide.at(digit), cat(digit));
    }
    boost::replace_all(plain, "−", "-");
    return plain;
}

bool take_one(std::string_view& text, std::string_view any_of) {
    const bool found = has_any(text.substr(0, 1), any_of);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

std::string_view take_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

bool take_sign(std::string_view& text) {
    return !take_one(text, "+") && take_one(text, "-");
}

/// Stops growing far past any limit, so it can't overflow.
std::int64_t saturated_value(std::string_view digits) {
    constexpr std::int64_t huge = 1'000'000'000'000;
    std::int64_t value = 0;
    for (const char digit : digits) {
        value = std::min(value * 10 + (digit - '0'), huge);
    }
    return value;
}

std::optional<Numeral> scan_numeral(std::string_view text) {
    Numeral numeral;
    numeral.whole = take_digits(text);
    if (take_one(text, ".,")) {
        numeral.decimals = take_digits(text);
    }
    if (take_one(text, "eE")) {
        const bool negative = take_sign(text);
        const std::string_view digits = take_digits(text);
        if (digits.empty()) {
            return std::nullopt;
        }
        numeral.exponent = negative ? -saturated_value(digits) : saturated_value(digits);
    }
    if (!text.empty() || (numeral.whole.empty() && numeral.decimals.empty())) {
        return std::nullopt;
    }
    return numeral;
}

Decimal magnitude(const Numeral& numeral) {
    std::string digits = cat(numeral.whole, numeral.decimals);
    const std::size_t zeros = std::min(digits.find_first_not_of('0'), digits.size());
    digits.erase(0, zeros);
    // Beyond these bounds a number is too large already, or rounds like any other tiny one.
    const std::int64_t point = std::clamp<std::int64_t>(
        std::ssize(numeral.whole) - static_cast<std::int64_t>(zeros) + numeral.exponent.value_or(0),
        -20, 20);
    if (point <= 0) {
        return Decimal(0, std::string(static_cast<std::size_t>(-point), '0') + digits);
    }
    const auto whole_digits = static_cast<std::size_t>(point);
    digits.resize(std::max(digits.size(), whole_digits), '0');
    return Decimal(saturated_value(digits.substr(0, whole_digits)), digits.substr(whole_digits));
}

/// One to three digits, then groups of three, each after the same mark.
std::optional<std::int64_t> grouped_thousands(std::string_view text) {
    std::string digits(take_digits(text));
    const std::string_view mark = text.substr(0, 1);
    if (digits.empty() || digits.size() > 3 || digits.front() == '0' || !has_any(mark, ".,")) {
        return std::nullopt;
    }
    while (take_one(text, mark)) {
        const std::string_view group = take_digits(text);
        if (group.size() != 3) {
            return std::nullopt;
        }
        digits += group;
    }
    return text.empty() ? std::optional(saturated_value(digits)) : std::nullopt;
}

} // namespace

std::optional<std::int64_t> Number::whole() const {
    if (!as_thousands && !size.is_whole()) {
        return std::nullopt;
    }
    return (negative ? -1 : 1) * as_thousands.value_or(size.rounded(Rounding::down));
}

std::optional<Number> scan_number(std::string_view typed) {
    const std::string plain = with_plain_digits(trim(typed));
    std::string_view unsigned_text = plain;
    const bool negative = take_sign(unsigned_text);
    const std::optional<std::int64_t> thousands = grouped_thousands(unsigned_text);
    if (const std::optional<Numeral> numeral = scan_numeral(unsigned_text)) {
        const Decimal size = magnitude(*numeral);
        return Number{negative && size != Decimal(0), size, thousands};
    }
    return thousands ? std::optional(Number{negative, Decimal(*thousands), {}}) : std::nullopt;
}

std::optional<std::int64_t> scan_digits(std::string_view typed) {
    if (typed.empty() || !std::ranges::all_of(typed, is_digit)) {
        return std::nullopt;
    }
    return saturated_value(typed);
}

bool has_digit(std::string_view typed) {
    return std::ranges::any_of(with_plain_digits(typed), is_digit);
}

std::string number_text(double value) {
    // std::to_chars would add 100 kB to each library. Most figures are whole, and that is far
    // quicker.
    const bool is_whole = std::abs(value) < 1e15 && value == std::floor(value);
    return is_whole ? std::to_string(static_cast<std::int64_t>(value))
                    : fmt::format("{:.15g}", value);
}

} // namespace starwright
