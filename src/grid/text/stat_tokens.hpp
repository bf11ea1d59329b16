// A line of a post as words, figures, marks and the labels of stats.
#pragma once

#include "base/text.hpp"
#include "grid/rules/claims.hpp"

namespace starwright::grid {

struct Token {
    enum class Is { end, word, figure, label, mark };

    Is is = Is::end;
    std::string text{};   // in lower case, and a mark as one ASCII character
    bool spaced = true;   // from the token before it
    Stat stat{};          // of a label
    bool is_sure = false; // a label that is no everyday word, as "move" and "size" are

    [[nodiscard]] bool is_word() const { return is == Is::word; }
    [[nodiscard]] bool is_figure() const { return is == Is::figure; }
    [[nodiscard]] bool is_label() const { return is == Is::label; }
    [[nodiscard]] bool is_end() const { return is == Is::end; }
    [[nodiscard]] bool is_mark(std::string_view any_of) const {
        return is == Is::mark && has_any(text, any_of);
    }
};

/// A tab is the mark |, an arrow >, a row of dots _, and any dash -. Emoji and marks of emphasis
/// are left out. With `initials`, M, R and E are labels too.
std::vector<Token> stat_tokens(std::string_view line, bool initials);

} // namespace starwright::grid
