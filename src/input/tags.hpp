// The tags of forums and of web pages, and the fences of Markdown.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace starwright::input {

enum class TagKind { format, code, fence, quote, table_row, table_cell, line_break };

struct Tag {
    std::size_t start;
    std::size_t end;
    TagKind kind;
    bool closes;
};

/// The next tag in square brackets. Other text in brackets is no tag, so [BR] is never lost.
std::optional<Tag> next_forum_tag(std::string_view text, std::size_t from);

/// The next forum tag, HTML tag or fence.
std::optional<Tag> next_tag(std::string_view text, std::size_t from);

/// Without the forum tags that only change how it looks.
std::string without_formatting(std::string_view line);

/// As a reader would see it: no escapes, entities or bold marks, and plain arrows and borders.
std::string as_shown(std::string_view text);

/// Whether all of a line, with its mark-up still on, is bold or a heading.
bool is_set_as_title(std::string_view line);

/// A player's text on one line, in a form that neither we nor a forum will take for mark-up.
std::string escaped(std::string_view text);

/// Keeps entities, bold marks and backslashes as they are, in a line that is read for them.
std::string escaped_cell(std::string_view text);

/// Undoes either.
std::string unescaped(std::string_view text);

} // namespace starwright::input
