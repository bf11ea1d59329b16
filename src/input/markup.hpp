// A post without its mark-up: each line as a reader sees it, and whether it is quoted or code.
#pragma once

#include "input/captions.hpp"
#include "input/table.hpp"

#include <functional>

namespace starwright::input {

/// A line of a text, or a piece of one.
struct Line {
    int number; // in the text as it was given, from 1
    std::string text;
};

struct PostLine : Line {
    LineRole role = LineRole::text;
    std::string rest{};    // what follows its caption
    int depth = 0;         // how many quotations it is inside
    int block = 0;         // which code block it is in, from 1
    bool marked = false;   // quoted by a >
    bool guessed = false;  // taken to be quoted, though nothing marks where the quotation ends
    bool is_title = false; // all of it is bold or a heading

    [[nodiscard]] bool is_name() const {
        return role == LineRole::name || role == LineRole::other_name;
    }

    /// Whether it stands on the very next line of the text.
    [[nodiscard]] bool touches(const Line& above) const { return number <= above.number + 1; }
};

/// What in a game's own notation looks like mark-up, and is not.
struct Notation {
    /// Whether all that follows the line's label is as it was typed, such as a name.
    std::function<bool(std::string_view line)> is_verbatim = is_plain_name;

    /// Whether a word after ``` is the game's own, and not the name of a programming language.
    std::function<bool(std::string_view word)> is_own_word{};

    /// Whether the > that starts a line is an arrow. `in_run`: a line next to it starts so too.
    std::function<bool(std::string_view line, bool in_run)> starts_with_arrow{};
};

/// The lines that are not blank, nor the rules of a table, nor a `rules_line`. A tag that is never
/// closed, or never opened, makes no block and no quotation. `text` has been through `normalise`.
std::vector<PostLine> read_markup(std::string_view text, const Notation& notation = {});

} // namespace starwright::input
