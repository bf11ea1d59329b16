#include "expstr/ssd/ssd.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace starwright::expstr {
namespace {

Role role_by_name(const NameReading& reading) {
    return reading.doubt == Doubt::ammunition ? Role::ignored : reading.role;
}

} // namespace

Role role_of(std::string_view name, const Rules& rules) {
    const auto house_rule = rules.systems.find(name_key(name));
    return house_rule == rules.systems.end() ? role_by_name(read_name(name)) : house_rule->second;
}

Standing System::standing() const {
    if (doubt != Doubt::none) {
        return Standing::doubtful;
    }
    if (role == Role::ignored) {
        return Standing::not_a_box;
    }
    return home_made ? Standing::home_made : Standing::known;
}

bool System::is_plainly_no_box() const {
    return kind != nullptr && (kind->group == Group::shield || kind->stores == Stores::complement);
}

std::int64_t System::boxes_counted() const {
    if (is_track(role)) {
        return std::min<std::int64_t>(boxes, 1);
    }
    return role == Role::ignored ? 0 : boxes;
}

std::int64_t Ssd::doubtful_rows() const {
    return std::ranges::count(systems, Standing::doubtful, &System::standing);
}

bool Ssd::lists(Role role) const {
    return std::ranges::find(systems, role, &System::role) != systems.end();
}

std::int64_t Ssd::boxes(Role role) const {
    std::int64_t sum = 0;
    for (const System& system : systems) {
        sum += system.role == role ? system.boxes : 0;
    }
    return sum;
}

std::int64_t Ssd::internals() const {
    return boxes(Role::internal) + boxes(Role::impulse) + boxes(Role::hwarp);
}

bool Ssd::has_track(Role track) const {
    return !lists(track) || boxes(track) > 0;
}

std::int64_t Ssd::track_count() const {
    return std::ranges::count_if(tracks, [this](Role track) { return has_track(track); });
}

std::int64_t Ssd::total() const {
    return explosion_strength(internals(), boxes(Role::excdam), track_count());
}

} // namespace starwright::expstr
