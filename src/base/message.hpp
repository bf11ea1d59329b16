// Sentences as data. Each has named places, so that a translation could put them in another order.
// The constants are in `messages`, where a namespace is their context: msg::log::no_action.
#pragma once

#include "base/number.hpp"

#include <algorithm>
#include <array>
#include <concepts>
#include <exception>
#include <stdexcept>
#include <variant>
#include <vector>

namespace starwright {

namespace detail {

using PlaceNames = std::array<std::string_view, 8>;
using Filling = std::variant<std::string_view, std::int64_t>;

/// A place in a text, such as {name} or {name:quoted}.
struct TextPlace {
    std::size_t start;
    std::size_t end;
    std::size_t index; // of its value: names are numbered as they first appear
    std::string_view style;
};

/// The first place from `from` on. `names` gathers the names that have appeared.
constexpr std::optional<TextPlace> next_place(std::string_view text, std::size_t from,
                                              PlaceNames& names) {
    const std::size_t start = text.find('{', from);
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view inside = text.substr(start + 1, text.find('}', start) - start - 1);
    const std::string_view name = inside.substr(0, inside.find(':'));
    std::size_t index = 0;
    while (!names.at(index).empty() && names.at(index) != name) {
        ++index;
    }
    names.at(index) = name;
    return TextPlace{start, start + inside.size() + 2, index, inside.substr(name.size())};
}

/// Throws, and so stops the compiler, unless `text` names `count` places and spells each rightly.
constexpr PlaceNames checked_places(std::string_view text, std::size_t count) {
    PlaceNames names{};
    std::size_t found = 0;
    for (auto place = next_place(text, 0, names); place;
         place = next_place(text, place->end, names)) {
        const std::string_view name = names.at(place->index);
        if (name.empty() ||
            name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") != std::string_view::npos ||
            !(place->style.empty() || place->style == ":quoted" || place->style == ":commas" ||
              place->style == ":ordinal")) {
            throw std::logic_error("a place is a lower-case name in braces, with a known style");
        }
        found = std::max(found, place->index + 1);
    }
    if (found != count) {
        throw std::logic_error("the text has another number of places");
    }
    return names;
}

inline Filling filling(std::string_view text) {
    return text;
}

template <std::integral Number>
Filling filling(Number number) {
    static_assert(sizeof(Number) > 1, "give a character as a string, and a bool as a sentence");
    return static_cast<std::int64_t>(number);
}

std::string fill(std::string_view text, std::initializer_list<Filling> fillings);

} // namespace detail

/// It compiles only if its text names exactly `Count` different places. A place may ask for a
/// style: {typed:quoted} for what a user typed, {most:commas} for a large number, or {row:ordinal}
/// for "3rd".
template <std::size_t Count>
struct Message {
    std::string_view text;

    consteval explicit Message(std::string_view english) : text(english) {
        detail::checked_places(text, Count);
    }
};

/// A message with one text for a count of 1, and another for any other count.
template <std::size_t Count>
struct Plural {
    Message<Count> one;
    Message<Count> many;

    consteval Plural(std::string_view for_one, std::string_view for_many)
        : one(for_one), many(for_many) {
        if (detail::checked_places(for_one, Count) != detail::checked_places(for_many, Count)) {
            throw std::logic_error("both texts name the same places in the same order");
        }
    }

    [[nodiscard]] constexpr Message<Count> for_count(std::integral auto count) const {
        return count == 1 ? one : many;
    }
};

/// Fills the places with texts and whole numbers, in the order in which the text first names them.
template <typename... Values>
std::string say(Message<sizeof...(Values)> message, const Values&... values) {
    return detail::fill(message.text, {detail::filling(values)...});
}

/// For a message whose one place is its count: "2 boxes".
std::string counted(std::integral auto count, const Plural<1>& message) {
    return say(message.for_count(count), count);
}

/// The one error type for input that can't be used, or a command that can't be done. It holds a
/// message and its values, and is worded where it is shown.
class Fault : public std::exception {
public:
    template <typename... Values>
    explicit Fault(Message<sizeof...(Values)> message, const Values&... values)
        : Fault(message.text, {detail::filling(values)...}) {}

    /// For a reason that was put together from several messages.
    explicit Fault(std::string_view paragraph) : Fault("{paragraph}", {paragraph}) {}

    /// For a player: it names the place, quotes what was typed and says what would be accepted.
    [[nodiscard]] std::string reason() const;

private:
    Fault(std::string_view text, std::initializer_list<detail::Filling> fillings);

    // Hidden, so that no caller shows it in place of the reason.
    [[nodiscard]] const char* what() const noexcept override { return "Fault"; }

    std::string_view text_;
    std::vector<std::variant<std::string, std::int64_t>> values_;
};

} // namespace starwright
