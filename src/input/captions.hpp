// The lines of a post that say what they are: Name:, Stats:, "Bob wrote:", a post's own heading.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace starwright::input {

enum class LineRole {
    text,
    name,         // Name: Dart
    other_name,   // Ship: Dart, which serves if there is no Name:
    stats,        // Stats: Movement 11
    attribution,  // Bob wrote:
    mail_heading, // On Monday, Bob wrote:
    quote_end,    // Click to expand...
    post_heading, // Bob — Today at 3:14 PM
};

struct Caption {
    LineRole role = LineRole::text;
    std::string_view rest; // the name, the stats, or the poster, or the post's number with its #
};

Caption caption_of(std::string_view line);

/// What follows one of these labels, which are in lower case, and its colon, dash or bar.
std::optional<std::string_view> after_label(std::string_view line,
                                            std::initializer_list<std::string_view> labels);

/// Whether the line starts with a plain "Name:". All that follows is then the name, as typed.
bool is_plain_name(std::string_view line);

/// A Name: line that gives `name` back, and that a forum won't take for mark-up.
std::string name_line(std::string_view name);

} // namespace starwright::input
