#include "input/number.hpp"

#include "base/phrase.hpp"
#include "base/text.hpp"
#include "messages/argument.hpp"

namespace starwright::input {
namespace {

struct NumberRange {
    bool whole;
    std::int64_t least;
};

/// Calc passes 108.125 as "108,125" in many languages, so the decimal reading must stand wherever
/// a cell could have meant it. It never passes a 0 at the end of the decimals, and no one means a
/// ship of 1,234 boxes to have fewer than two.
bool is_ambiguous(const Number& number, std::string_view typed, bool whole) {
    constexpr std::int64_t ten_thousand = 10'000;
    return number.as_thousands && (whole || *number.as_thousands % 10 == 0 ||
                                   (*number.as_thousands < ten_thousand && has_any(typed, ",")));
}

Number read_within(std::string_view typed, std::string_view subject, NumberRange range) {
    const auto refusal = [&](Message<2> fault) {
        return Fault(paragraph(
            {say(fault, subject, typed),
             say(range.whole ? msg::argument::give_whole_number : msg::argument::give_number,
                 range.least, largest_number)}));
    };
    const std::optional<Number> number = scan_number(typed);
    if (!number) {
        throw refusal(msg::argument::not_a_number);
    }
    if (is_ambiguous(*number, typed, range.whole)) {
        throw refusal(msg::argument::ambiguous_number);
    }
    const std::int64_t up = number->size.rounded(Rounding::up);
    if ((number->negative ? -up : number->size.rounded(Rounding::down)) < range.least) {
        throw refusal(msg::argument::too_small);
    }
    if (up > largest_number) {
        throw refusal(msg::argument::too_large);
    }
    if (range.whole && !number->size.is_whole()) {
        throw refusal(msg::argument::not_whole);
    }
    return *number;
}

} // namespace

std::optional<std::int64_t> plain_whole(std::string_view typed) {
    const std::optional<std::int64_t> value = scan_digits(typed);
    return value <= largest_number ? value : std::nullopt;
}

Decimal read_number(std::string_view typed, std::string_view subject) {
    return read_within(typed, subject, {false, 0}).size;
}

std::int64_t read_whole(std::string_view typed, std::string_view subject, std::int64_t least) {
    return read_within(typed, subject, {true, least}).whole().value();
}

std::optional<bool> yes_or_no(std::string_view typed) {
    const std::string word = lower_case(typed);
    const bool is_yes = word == "1" || word == "true" || word == "yes";
    return is_yes || word == "0" || word == "false" || word == "no" ? std::optional(is_yes)
                                                                    : std::nullopt;
}

} // namespace starwright::input
