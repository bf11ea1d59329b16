#include "expstr/ssd/groups.hpp"

#include "expstr/ssd/arcs.hpp"

namespace starwright::expstr {

Group group_of(const System& system) {
    const Group named =
        system.kind != nullptr && !system.home_made ? system.kind->group : Group::other;
    switch (system.role) {
    case Role::ignored:
        return named == Group::shield ? named : Group::note;
    case Role::impulse:
    case Role::hwarp:
        return Group::power;
    case Role::internal:
        if (system.home_made) {
            const bool is_like_weapon =
                system.kind != nullptr && system.kind->group == Group::weapon;
            return is_like_weapon || arcs_in(system.name).any() ? Group::weapon : Group::other;
        }
        return named < Group::track ? named : Group::other;
    default:
        return Group::track;
    }
}

Group group_by_name(std::string_view name, const NameReading& reading) {
    return group_of({std::string(name), reading.role, 0, reading.kind, reading.home_made});
}

} // namespace starwright::expstr
