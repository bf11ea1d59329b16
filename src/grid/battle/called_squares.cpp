#include "grid/battle/called_squares.hpp"

#include "base/join.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

/// The squares in a word such as "J9", "J-9" or "J9K9". Empty unless all of it is squares.
std::vector<Square> squares_in_word(std::string_view word) {
    std::vector<Square> squares;
    while (!word.empty()) {
        const std::size_t digits = std::min(word.find_first_of("0123456789"), word.size());
        const std::size_t end = std::min(word.find_first_not_of("0123456789", digits), word.size());
        std::string_view letters = word.substr(0, digits);
        letters.remove_suffix(letters.ends_with('-') ? 1 : 0);
        const std::optional<Square> square =
            read_square_name(cat(letters, word.substr(digits, end - digits)));
        if (!square) {
            return {};
        }
        squares.push_back(*square);
        word.remove_prefix(end);
    }
    return squares;
}

/// Three letters could name a column too, but "gun 2" is more likely no square at all.
bool is_spaced_square(std::string_view letters, std::string_view digits) {
    return letters.size() <= 2 && read_column_name(letters) && read_row_number(digits);
}

void read_between_commas(std::string_view piece, std::vector<CalledSquare>& called) {
    std::vector<std::string_view> words = split_words(piece, " \t()[]");
    for (std::string_view& word : words) {
        word = trim(word, ".").empty() ? word : trim(word, ".");
    }
    for (std::size_t i = 0; i < words.size(); ++i) {
        std::string word(words[i]);
        if (i + 1 < words.size() && is_spaced_square(word, words[i + 1])) {
            word += words[++i];
        } else if (word == "+" || (word.size() == 3 && lower_case(word) == "and")) {
            continue;
        }
        const std::vector<Square> squares = squares_in_word(word);
        if (squares.empty()) {
            called.push_back({std::nullopt, word});
        }
        for (const Square square : squares) {
            called.push_back({square});
        }
    }
}

} // namespace

std::vector<CalledSquare> read_called_squares(std::string_view list) {
    std::vector<CalledSquare> called;
    for (const std::string_view piece : split_words(list, "\n,;/&")) {
        read_between_commas(piece, called);
    }
    return called;
}

} // namespace starwright::grid
