#include "sheet/number.hpp"

#include "base/input_error.hpp"
#include "base/join.hpp"
#include "base/text.hpp"
#include "words/phrase.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

namespace starwright::sheet {
namespace {

struct Numeral {
    bool negative = false;
    std::string_view whole;
    std::string_view decimals;
    std::optional<std::int64_t> exponent;
};

/// East Asian keyboards type full-width digits.
std::string with_plain_digits(std::string_view typed) {
    constexpr std::array<std::string_view, 10> wide{"０", "１", "２", "３", "４",
                                                    "５", "６", "７", "８", "９"};
    std::string plain(typed);
    for (std::size_t digit = 0; digit < wide.size() && character_count(plain) != plain.size();
         ++digit) {
        boost::replace_all(plain, wide.at(digit), cat(digit));
    }
    return plain;
}

bool take(std::string_view& text, std::string_view any_of) {
    const bool found = has_any(text.substr(0, 1), any_of);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

std::string_view take_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

bool take_minus(std::string_view& text) {
    return !take(text, "+") && take(text, "-");
}

/// Stops growing far past any limit, so it can't overflow.
std::int64_t value_of(std::string_view digits) {
    constexpr std::int64_t huge = 1'000'000'000'000;
    std::int64_t value = 0;
    for (const char digit : digits) {
        value = std::min(value * 10 + (digit - '0'), huge);
    }
    return value;
}

std::optional<Numeral> scan(std::string_view text) {
    Numeral numeral;
    numeral.negative = take_minus(text);
    numeral.whole = take_digits(text);
    if (take(text, ".,")) {
        numeral.decimals = take_digits(text);
    }
    if (take(text, "eE")) {
        const bool negative = take_minus(text);
        const std::string_view digits = take_digits(text);
        if (digits.empty()) {
            return std::nullopt;
        }
        numeral.exponent = negative ? -value_of(digits) : value_of(digits);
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
    return Decimal(value_of(digits.substr(0, whole_digits)), digits.substr(whole_digits));
}

Decimal read(std::string_view typed, std::string_view subject, bool whole, std::int64_t least) {
    const auto refusal = [&](std::string_view fault) {
        return InputError(cat(subject, " is ", words::quote(typed), ", which ", fault, ". Give a ",
                              whole ? "whole " : "", "number from ", least, " to ", largest_number,
                              ", with no thousands separator."));
    };
    const std::string plain = with_plain_digits(trim(typed));
    const std::optional<Numeral> numeral = scan(plain);
    if (!numeral) {
        throw refusal("is not a number");
    }
    // Calc never passes a 0 at the end of the decimals, so a person typed this one.
    if (!numeral->exponent && numeral->decimals.size() == 3 && numeral->decimals.back() == '0') {
        throw refusal("could mean thousands or decimals");
    }
    Decimal value = magnitude(*numeral);
    if ((numeral->negative && value != Decimal(0)) || value.rounded(Rounding::down) < least) {
        throw refusal("is too small");
    }
    if (value.rounded(Rounding::up) > largest_number) {
        throw refusal("is too large");
    }
    if (whole && !value.is_whole()) {
        throw refusal("is not whole");
    }
    return value;
}

} // namespace

std::optional<std::int64_t> plain_whole(std::string_view typed) {
    if (typed.empty() || !std::ranges::all_of(typed, is_digit)) {
        return std::nullopt;
    }
    const std::int64_t value = value_of(typed);
    return value <= largest_number ? std::optional(value) : std::nullopt;
}

Decimal read_number(std::string_view typed, std::string_view subject) {
    return read(typed, subject, false, 0);
}

std::int64_t read_whole(std::string_view typed, std::string_view subject, std::int64_t least) {
    return read(typed, subject, true, least).rounded(Rounding::down);
}

bool has_digit(std::string_view typed) {
    return std::ranges::any_of(with_plain_digits(typed), is_digit);
}

std::string number_text(double value) {
    if (value == 0) {
        return "0"; // also for -0
    }
    std::array<char, 32> text{};
    const std::to_chars_result end = std::to_chars(text.data(), text.data() + text.size(), value,
                                                   std::chars_format::general, 15);
    return {text.data(), end.ptr};
}

} // namespace starwright::sheet
