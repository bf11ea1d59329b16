// What the name of a system on an SSD says about how its boxes count.
#pragma once

#include <string_view>

namespace starwright::expstr {

enum class Role { internal, impulse, hwarp, excdam, sensor, scanner, damcon, ignored };

/// The three tracks are all "track".
std::string_view role_name(Role role);

/// The role that a name has when no house rule gives it another.
Role usual_role(std::string_view name);

/// Whether this looks like a name from the published game. It changes no figure. It tells a system
/// from a heading, and lets the explanation list the other names, where "Sheild" shows up.
bool is_familiar_system(std::string_view name);

} // namespace starwright::expstr
