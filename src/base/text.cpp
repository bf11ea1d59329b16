#include "base/text.hpp"

#include <boost/nowide/utf/convert.hpp>
#include <boost/spirit/home/support/char_encoding/unicode/query.hpp>

#include <numeric>

namespace starwright {
namespace {

namespace ucd = boost::spirit::ucd;

std::u32string decode(std::string_view text) {
    return boost::nowide::utf::convert_string<char32_t>(text.data(), text.data() + text.size());
}

std::string encode(std::u32string_view text) {
    return boost::nowide::utf::convert_string<char>(text.data(), text.data() + text.size());
}

bool starts_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

bool is_line_break(char32_t c) {
    return std::u32string_view(U"\n\r\v\f\u0085\u2028\u2029").find(c) != std::u32string_view::npos;
}

bool is_invisible(char32_t c) {
    return std::u32string_view(U"\u00AD\u200B\u200E\u200F\uFEFF").find(c) !=
           std::u32string_view::npos;
}

/// `from_a` and `to_a` are the letter A in the two cases. `change` is for text beyond ASCII.
template <typename Change>
std::string change_case(std::string_view text, char from_a, char to_a, Change change) {
    if (is_plain(text)) {
        std::string result(text);
        for (char& c : result) {
            c = c >= from_a && c < from_a + 26 ? static_cast<char>(c - from_a + to_a) : c;
        }
        return result;
    }
    std::u32string result = decode(text);
    std::ranges::transform(result, result.begin(), change);
    return encode(result);
}

template <typename Find>
std::vector<std::string_view> pieces_between(std::string_view text, std::size_t gap, Find find) {
    std::vector<std::string_view> pieces;
    for (;;) {
        const std::size_t end = find(text);
        pieces.push_back(text.substr(0, end));
        if (end == std::string_view::npos) {
            return pieces;
        }
        text.remove_prefix(end + gap);
    }
}

} // namespace

std::string normalise(std::string_view text) {
    if (is_plain(text)) {
        return std::string(text);
    }
    std::u32string result;
    char32_t previous = 0;
    for (const char32_t c : decode(text)) {
        if (is_line_break(c)) {
            if (c != U'\n' || previous != U'\r') {
                result += U'\n';
            }
        } else if (c == U'\t' || c == U'\x01') { // Calc passes a tab in an edited cell as U+0001.
            result += U'\t';
        } else if (ucd::is_white_space(c)) {
            result += U' ';
        } else if (!is_invisible(c)) {
            result += c;
        }
        previous = c;
    }
    return encode(result);
}

std::string with_straight_quotes(std::string text) {
    if (is_plain(text)) {
        return text;
    }
    std::u32string result = decode(text);
    std::ranges::replace_if(
        result,
        [](char32_t c) {
            return std::u32string_view(U"“”„«»").find(c) != std::u32string_view::npos;
        },
        U'"');
    return encode(result);
}

std::string lower_case(std::string_view text) {
    return change_case(text, 'A', 'a', [](char32_t c) -> char32_t { return ucd::to_lowercase(c); });
}

std::string upper_case(std::string_view text) {
    return change_case(text, 'a', 'A', [](char32_t c) -> char32_t { return ucd::to_uppercase(c); });
}

std::size_t character_count(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

std::string character(char32_t code) {
    return encode({&code, 1});
}

std::string_view first_characters(std::string_view text, std::size_t count) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (starts_character(text[i]) && count-- == 0) {
            return text.substr(0, i);
        }
    }
    return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    return pieces_between(text, 1,
                          [=](std::string_view rest) { return rest.find_first_of(separators); });
}

std::vector<std::string_view> split_at(std::string_view text, std::string_view separator) {
    return pieces_between(text, separator.size(),
                          [=](std::string_view rest) { return rest.find(separator); });
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces = split(text, separators);
    std::erase(pieces, std::string_view());
    return pieces;
}

bool is_in(std::string_view list, std::string_view word) {
    if (word.empty() || has_any(word, " ")) {
        return false;
    }
    std::size_t at = list.find(word, 1);
    while (at != std::string_view::npos &&
           (list[at - 1] != ' ' || list.substr(at + word.size(), 1) != " ")) {
        at = list.find(word, at + 1);
    }
    return at != std::string_view::npos;
}

std::vector<std::string> name_words(std::string_view name) {
    enum class Run { none, letters, digits };
    std::vector<std::string> result;
    Run previous = Run::none;
    for (const char32_t c : decode(lower_case(name))) {
        Run run = Run::none;
        if (ucd::is_decimal_number(c)) {
            run = Run::digits;
        } else if (ucd::is_alphabetic(c)) {
            run = Run::letters;
        }
        if (run != Run::none) {
            if (run != previous) {
                result.emplace_back();
            }
            result.back() += encode({&c, 1});
        }
        previous = run;
    }
    return result;
}

std::string name_key(std::string_view name) {
    std::string key;
    for (const std::string& word : name_words(name)) {
        key += word;
    }
    return key;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> before(to.size() + 1);
    std::vector<std::size_t> last(to.size() + 1);
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= from.size(); ++i) {
        before.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            const std::size_t change = from[i - 1] == to[j - 1] ? 0 : 1;
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + change});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], before[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace starwright
