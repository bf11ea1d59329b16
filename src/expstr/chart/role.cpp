#include "expstr/chart/role.hpp"

namespace starwright::expstr {

std::string_view role_name(Role role) {
    switch (role) {
    case Role::internal:
        return "internal";
    case Role::impulse:
        return "impulse";
    case Role::hwarp:
        return "hwarp";
    case Role::excdam:
        return "excdam";
    case Role::ignored:
        return "ignored";
    case Role::sensor:
    case Role::scanner:
    case Role::damcon:
        break;
    }
    return "track";
}

} // namespace starwright::expstr
