// How the boxes of a system count. A house rule may give a system another role.
#pragma once

#include <string_view>

namespace starwright::expstr {

enum class Role { internal, impulse, hwarp, excdam, sensor, scanner, damcon, ignored };

/// The three tracks are all "track". Users' formulas match on these.
std::string_view role_name(Role role);

constexpr bool is_track(Role role) {
    return role == Role::sensor || role == Role::scanner || role == Role::damcon;
}

} // namespace starwright::expstr
