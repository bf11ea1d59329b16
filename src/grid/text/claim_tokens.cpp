#include "grid/text/claim_tokens.hpp"

#include "base/join.hpp"
#include "base/number.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace starwright::grid {
namespace {

using Is = Token::Is;

// clang-format off
constexpr auto long_marks = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"-->", ">"}, {"->", ">"}, {"=>", ">"}, {"→", ">"}, {"--", "-"}, {"–", "-"}, {"—", "-"}, {"×", "*"}, {"÷", "/"},
    {"≈", "="}, {"\t", "|"}, {"•", "|"}, {"·", "|"}, {"…", "_"}, {"<=", "<"}, {">=", "<"}, {"≤", "<"}, {"≥", "<"}, {">", "<"},
});
// clang-format on

std::string_view take(std::string_view& text, std::size_t count) {
    const std::string_view taken = text.substr(0, count);
    text.remove_prefix(taken.size());
    return taken;
}

/// Full-width digits are three bytes each.
std::size_t digit_at(std::string_view text, std::size_t at) {
    if (at >= text.size() || is_digit(text[at])) {
        return at < text.size() ? 1 : 0;
    }
    return text[at] == '\xEF' && has_digit(text.substr(at, 3)) ? 3 : 0;
}

Token take_figure(std::string_view& text) {
    std::size_t end = 0;
    for (;;) {
        const std::size_t mark = has_any(text.substr(end, 1), ".,") ? 1 : 0;
        const std::size_t digit = digit_at(text, end + mark);
        if (digit == 0) {
            return {Is::figure, std::string(take(text, end))};
        }
        end += mark + digit;
    }
}

Token take_word(std::string_view& text) {
    const auto letter_at = [&text](std::size_t at) {
        return at < text.size() && is_ascii_letter(text[at]);
    };
    std::size_t end = 0;
    while (letter_at(end) || (text.substr(end, 1) == "'" && letter_at(end + 1))) {
        ++end;
    }
    // "Mk2" and "B4" are words, but "Move11" is not.
    if (!find_stat_label(lower_case(text.substr(0, end)))) {
        end = std::min(text.find_first_not_of("0123456789", end), text.size());
    }
    const bool capital = text.front() <= 'Z';
    Token word{Is::word, lower_case(take(text, end))};
    word.capital = capital;
    word.use = use_of(word.text);
    if (word.use.number) {
        word = {Is::figure, cat(*word.use.number)};
        word.spelt = true;
    }
    return word;
}

/// None for what says nothing: an emoji, a quotation mark, a star for emphasis.
std::optional<Token> take_token(std::string_view& text, bool after_figure) {
    if (digit_at(text, 0) > 0) {
        return take_figure(text);
    }
    if (text.starts_with("http") || text.starts_with("www.")) {
        take(text, text.find_first_of(white_space));
        return Token{Is::word, "http"};
    }
    for (const std::string_view none : {"n/a", "N/A", "#N/A"}) {
        if (text.starts_with(none)) {
            take(text, none.size());
            return Token{Is::word, "none"};
        }
    }
    if (after_figure && has_any(text.substr(0, 1), "xX*") &&
        digit_at(trim(text.substr(1, 5)), 0) > 0) {
        take(text, 1);
        return Token{Is::mark, "*"};
    }
    if (is_ascii_letter(text.front())) {
        return take_word(text);
    }
    if (text.starts_with("..")) {
        take(text, text.find_first_not_of('.'));
        return Token{Is::mark, "_"};
    }
    for (const auto& [typed, mark] : long_marks) {
        if (text.starts_with(typed)) {
            take(text, typed.size());
            return Token{Is::mark, std::string(mark)};
        }
    }
    const std::string_view mark = take(text, 1);
    if (has_any(mark, "[]")) {
        return Token{Is::mark, mark == "[" ? "(" : ")"};
    }
    return has_any(mark, ".,;:!?()|/+-=<%") ? std::optional(Token{Is::mark, std::string(mark)})
                                            : std::nullopt;
}

/// Makes one token of the label that starts at `at`, and gives the number of words in it.
std::size_t take_label(std::vector<Token>& tokens, std::size_t at) {
    if (!tokens[at].is_word()) {
        return 1;
    }
    if (at + 1 < tokens.size() && tokens[at + 1].is_word()) {
        if (const auto label = find_stat_label(cat(tokens[at].text, " ", tokens[at + 1].text))) {
            tokens[at] = {Is::label, tokens[at + 1].text, tokens[at].spaced, false, false, {},
                          *label};
            return 2;
        }
    }
    if (const auto label = find_stat_label(tokens[at].text)) {
        tokens[at].is = Is::label;
        tokens[at].label = *label;
    }
    return 1;
}

std::vector<std::string_view> cells_of(std::string_view line, std::string_view separators) {
    return separators == " " ? split_words(line) : split(trim(line, " |"), separators);
}

} // namespace

bool Token::is_mark(std::string_view any_of) const {
    return is == Is::mark && has_any(text, any_of);
}

bool Token::is_one_of(std::string_view words) const {
    return spelt ? text == "1" && is_in(words, "one")
                 : (is_word() || is_label()) && is_in(words, text);
}

Tokens::Tokens(std::string_view line) {
    std::vector<Token> read;
    bool spaced = true;
    while (!line.empty()) {
        std::optional<Token> token;
        if (line.front() == ' ') {
            line.remove_prefix(1);
        } else {
            token = take_token(line, !read.empty() && read.back().is_figure());
        }
        if (token) {
            token->spaced = spaced;
            read.push_back(std::move(*token));
        }
        spaced = !token;
    }
    for (std::size_t at = 0; at < read.size();) {
        const std::size_t length = take_label(read, at);
        tokens_.push_back(std::move(read[at]));
        at += length;
    }
}

const Token& Tokens::operator[](std::size_t at) const {
    static const Token past_the_end;
    return at < tokens_.size() ? tokens_[at] : past_the_end;
}

void Tokens::append(const Tokens& more) {
    tokens_.insert(tokens_.end(), more.begin(), more.end());
}

std::optional<std::string> as_one_line(std::string_view headings, std::string_view figures) {
    if (has_digit(headings) || !has_digit(figures)) {
        return std::nullopt;
    }
    for (const std::string_view separators : {"|", "\t", ";", ",", "/", " "}) {
        const std::vector<std::string_view> names = cells_of(headings, separators);
        const std::vector<std::string_view> values = cells_of(figures, separators);
        if (names.size() < 2 || names.size() != values.size()) {
            continue;
        }
        std::string line;
        std::size_t stats = 0;
        bool labelled_already = false;
        for (std::size_t i = 0; i < names.size(); ++i) {
            const Tokens name(names[i]);
            const Tokens value(values[i]);
            stats += std::ranges::any_of(name, &Token::is_label) && value[0].is_figure() ? 1U : 0U;
            labelled_already = labelled_already || std::ranges::any_of(value, &Token::is_label);
            line += cat(names[i], ": ", values[i], "; ");
        }
        if (!labelled_already && stats >= (separators == "|" ? 1 : 2)) {
            return line;
        }
    }
    return std::nullopt;
}

} // namespace starwright::grid
