// Reading UTF-8 text as people type it. Nothing here depends on the process's locale.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace starwright {

/// The most text that one argument may hold.
inline constexpr std::size_t most_characters = 1'000'000;

inline constexpr std::string_view white_space = " \t\n";

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_ascii_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr bool has_any(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

/// For texts of a few characters, this is quicker than `==`, which calls the C library.
constexpr bool same_short_text(std::string_view one, std::string_view other) {
    return std::ranges::equal(one, other, [](char a, char b) { return a == b; });
}

/// Whether `text` is all printable ASCII, as nearly every cell is. It then needs no decoding.
constexpr bool is_plain(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

/// Makes every kind of space ' ', every line break '\n' and every tab '\t', and drops the
/// invisible marks that web pages leave behind. The functions below expect text in this form.
std::string normalise(std::string_view text);

constexpr std::string_view trim(std::string_view text, std::string_view characters = white_space) {
    // Not `find_first_not_of`, which calls the C library for each character.
    const auto goes = [characters](char c) {
        return std::ranges::find(characters, c) != characters.end();
    };
    while (!text.empty() && goes(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && goes(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

/// Undoes the curling of double quotation marks by AutoCorrect.
std::string with_straight_quotes(std::string text);

std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
std::size_t character_count(std::string_view text);

/// The character with this code point. An invalid one gives U+FFFD.
std::string character(char32_t code);

/// The first `count` characters.
std::string_view first_characters(std::string_view text, std::size_t count);

/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// As `split`, for one separator of several characters.
std::vector<std::string_view> split_at(std::string_view text, std::string_view separator);

/// The pieces between separators, without the empty ones.
std::vector<std::string_view> split_words(std::string_view text,
                                          std::string_view separators = white_space);

/// Whether `list` holds `word`. The list is a space, then its words with a space after each.
bool is_in(std::string_view list, std::string_view word);

/// The runs of letters and the runs of digits, in lower case: "Shield #1" is {"shield", "1"}.
std::vector<std::string> name_words(std::string_view name);

/// A name without its case, spaces and punctuation: "Dam. Con" is "damcon".
std::string name_key(std::string_view name);

/// How many insertions, deletions, changes and swaps turn one text into the other.
std::size_t edit_distance(std::string_view from, std::string_view to);

/// The word that stands for an enumerator in cells, from a list in the enumeration's order. Users'
/// formulas match on such codes, so they never change and are not translated.
template <typename Enum, std::size_t Count>
std::string code_of(const std::array<std::string_view, Count>& codes, Enum value) {
    return std::string(codes.at(static_cast<std::size_t>(value)));
}

} // namespace starwright
