// A sentence that a user reads: whole, with a name for each place that is filled in, so that a
// translation could put the places in another order.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

namespace starwright::words {
namespace detail {

inline constexpr std::size_t most_places = 8;

using Filling = std::variant<std::string_view, std::int64_t>;

inline Filling filling(std::string_view text) {
    return text;
}

template <std::integral Number>
Filling filling(Number number) {
    static_assert(sizeof(Number) > 1, "give a character as a string, and a bool as a sentence");
    return static_cast<std::int64_t>(number);
}

std::string fill(std::string_view sentence, std::span<const std::string_view> places,
                 std::span<const Filling> fillings);

} // namespace detail

/// It compiles only if the text names exactly `Count` different places.
template <std::size_t Count>
struct Sentence {
    static_assert(Count <= detail::most_places);

    std::string_view text;
    std::array<std::string_view, Count> places{};

    consteval Sentence(const char* english) : text(english) {
        std::size_t found = 0;
        for (std::size_t open = 0; open < text.size(); ++open) {
            if (text[open] != '{') {
                continue;
            }
            const std::string_view name = text.substr(open + 1, text.find('}', open) - open - 1);
            if (name.empty() ||
                name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") != std::string_view::npos) {
                throw std::logic_error("a place is a lower-case name in braces");
            }
            bool seen = false;
            for (std::size_t i = 0; i < found; ++i) {
                seen = seen || places.at(i) == name;
            }
            if (!seen) {
                places.at(found++) = name; // This fails if there are more places than values.
            }
        }
        if (found != Count) {
            throw std::logic_error("there are more values than places");
        }
    }
};

/// Fills the places with texts and whole numbers, in the order in which the English first names
/// them: say("{part} on {square} is blocked.", part, square).
template <typename... Values>
std::string say(Sentence<sizeof...(Values)> sentence, const Values&... values) {
    const std::array<detail::Filling, sizeof...(Values)> fillings{detail::filling(values)...};
    return detail::fill(sentence.text, sentence.places, fillings);
}

/// `one` if `count` is 1, and otherwise `many`. Both name the same places in the same order.
template <typename... Values>
std::string say_for(std::integral auto count, Sentence<sizeof...(Values)> one,
                    Sentence<sizeof...(Values)> many, const Values&... values) {
    return say(count == 1 ? one : many, values...);
}

} // namespace starwright::words
