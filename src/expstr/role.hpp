// The kinds of thing on an SSD, and how the boxes of each count.
#pragma once

#include <string_view>

namespace starwright::expstr {

enum class Role { internal, impulse, hwarp, excdam, sensor, scanner, damcon, ignored };

/// The three tracks are all "track". Users' formulas match on these.
std::string_view role_name(Role role);

constexpr bool is_track(Role role) {
    return role == Role::sensor || role == Role::scanner || role == Role::damcon;
}

enum class Group { hull, power, control, weapon, other, track, shield, note };

/// What else an SSD may print under a system's name, in boxes that are not internals.
enum class Stores { nothing, ammunition, craft, marker };

struct SystemKind {
    std::string_view name;
    Group group;
    Role role;
    std::string_view spellings;
    Stores stores = Stores::nothing;
};

} // namespace starwright::expstr
