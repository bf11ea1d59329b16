#include "base/message.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"

#include <span>

namespace starwright {
namespace {

std::string_view ordinal_ending(std::int64_t number) {
    constexpr std::array<std::string_view, 4> endings{"th", "st", "nd", "rd"};
    const std::int64_t units = number % 10;
    return endings.at(
        units < 0 || units > 3 || number % 100 / 10 == 1 ? 0 : static_cast<std::size_t>(units));
}

template <typename Values>
std::string with_places_filled(std::string_view text, const Values& values) {
    std::string result;
    detail::PlaceNames names{};
    std::size_t done = 0;
    while (const std::optional<detail::TextPlace> place = detail::next_place(text, done, names)) {
        result += text.substr(done, place->start - done);
        const auto& value = values[place->index];
        if (const auto* number = std::get_if<std::int64_t>(&value)) {
            result += place->style == ":commas" ? with_commas(*number) : cat(*number);
            result += place->style == ":ordinal" ? ordinal_ending(*number) : "";
        } else if (place->style == ":quoted") {
            result += quote(std::get<0>(value));
        } else {
            result += std::get<0>(value);
        }
        done = place->end;
    }
    return result += text.substr(done);
}

} // namespace

std::string detail::fill(std::string_view text, std::initializer_list<Filling> fillings) {
    return with_places_filled(text, std::span(fillings));
}

Fault::Fault(std::string_view text, std::initializer_list<detail::Filling> fillings) : text_(text) {
    for (const detail::Filling& filling : fillings) {
        if (const auto* number = std::get_if<std::int64_t>(&filling)) {
            values_.emplace_back(*number);
        } else {
            values_.emplace_back(std::string(std::get<std::string_view>(filling)));
        }
    }
}

std::string Fault::reason() const {
    return with_places_filled(text_, values_);
}

} // namespace starwright
