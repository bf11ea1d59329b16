#include "sheet/number.hpp"

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "words/arguments.hpp"
#include "words/digits.hpp"

namespace starwright::sheet {
namespace {

using words::NumberFault;

/// Calc passes 108.125 as "108,125" in many languages, so the decimal reading must stand wherever
/// a cell could have meant it. It never passes a 0 at the end of the decimals, and no one means a
/// ship of 1,234 boxes to have fewer than two.
bool is_ambiguous(const Number& number, std::string_view typed, bool whole) {
    constexpr std::int64_t ten_thousand = 10'000;
    return number.as_thousands && (whole || *number.as_thousands % 10 == 0 ||
                                   (*number.as_thousands < ten_thousand && has_any(typed, ",")));
}

Number read_within(std::string_view typed, std::string_view subject, words::NumberRange range) {
    const auto refusal = [&](NumberFault fault) {
        return InputError(words::bad_number(subject, typed, fault, range));
    };
    const std::optional<Number> number = scan_number(typed);
    if (!number) {
        throw refusal(NumberFault::not_a_number);
    }
    if (is_ambiguous(*number, typed, range.whole)) {
        throw refusal(NumberFault::ambiguous);
    }
    const std::int64_t up = number->size.rounded(Rounding::up);
    if ((number->negative ? -up : number->size.rounded(Rounding::down)) < range.least) {
        throw refusal(NumberFault::too_small);
    }
    if (up > range.most) {
        throw refusal(NumberFault::too_large);
    }
    if (range.whole && !number->size.is_whole()) {
        throw refusal(NumberFault::not_whole);
    }
    return *number;
}

} // namespace

std::optional<std::int64_t> plain_whole(std::string_view typed) {
    const std::optional<std::int64_t> value = scan_digits(typed);
    return value <= largest_number ? value : std::nullopt;
}

Decimal read_number(std::string_view typed, std::string_view subject) {
    return read_within(typed, subject, {false, 0, largest_number}).size;
}

std::int64_t read_whole(std::string_view typed, std::string_view subject, std::int64_t least) {
    return read_within(typed, subject, {true, least, largest_number}).whole().value();
}

std::string number_text(double value) {
    if (value == 0) {
        return "0"; // also for -0
    }
    return words::fifteen_digits(value);
}

} // namespace starwright::sheet
