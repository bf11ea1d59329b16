// The tags of forums and of web pages, and the fences of Markdown.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace starwright::grid {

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

} // namespace starwright::grid
