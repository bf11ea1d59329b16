// The lines of a post that say what they are: Name:, Stats:, "Bob wrote:", a post's own heading.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace starwright::grid {

enum class Role {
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
    Role role = Role::text;
    std::string_view rest; // the name, the stats, or the poster
};

Caption caption_of(std::string_view line);

/// Whether the line starts with a plain "Name:". All that follows is then the name, as typed.
bool is_plain_name(std::string_view line);

/// A Name: line that gives `name` back, and that a forum won't take for mark-up.
std::string name_line(std::string_view name);

/// The name that `name_line` was given.
std::string written_name(std::string_view rest);

} // namespace starwright::grid
