// A line of a post as words, figures, marks and the labels of stats.
#pragma once

#include "grid/text/claim_words.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::grid {

struct Token {
    enum class Is { end, word, figure, label, mark };

    Is is = Is::end;
    std::string text{}; // in lower case, a figure in digits, and a mark as one ASCII character
    bool spaced = true; // from the token before it
    bool capital = false;
    bool spelt = false; // a figure that was given as a word
    WordUse use{};
    StatLabel label{};

    [[nodiscard]] bool is_word() const { return is == Is::word; }
    [[nodiscard]] bool is_figure() const { return is == Is::figure; }
    [[nodiscard]] bool is_label() const { return is == Is::label; }
    [[nodiscard]] bool is_end() const { return is == Is::end; }
    [[nodiscard]] bool is_mark(std::string_view any_of) const;

    /// `words` has a space before and after each.
    [[nodiscard]] bool is_one_of(std::string_view words) const;

    /// A word with a meaning of its own.
    [[nodiscard]] bool is_plain() const { return is_word() && !use.glue && !use.unit; }
};

class Tokens {
public:
    Tokens() = default;

    /// A tab is the mark |, an arrow >, a row of dots _, and any dash -.
    explicit Tokens(std::string_view line);

    /// Past either end, which an index below 0 is too, it gives an `end`.
    const Token& operator[](std::size_t at) const;

    [[nodiscard]] std::size_t size() const { return tokens_.size(); }
    [[nodiscard]] auto begin() const { return tokens_.begin(); }
    [[nodiscard]] auto end() const { return tokens_.end(); }

    void append(const Tokens& more);

private:
    std::vector<Token> tokens_;
};

/// A row of headings and the row of figures under it, as one line: "Movement: 11; Regen: 1".
std::optional<std::string> as_one_line(std::string_view headings, std::string_view figures);

} // namespace starwright::grid
