#include "words/ssd.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "words/phrase.hpp"

#include <set>

namespace starwright::words {
namespace {

using namespace expstr;

std::string_view track_name(Role track) {
    if (track == Role::sensor) {
        return "Sensor";
    }
    return track == Role::scanner ? "Scanner" : "DamCon";
}

/// " Label: a, b and c.", or nothing if there are no items.
std::string note(std::string_view label, const std::vector<std::string>& items) {
    return items.empty() ? "" : cat(" ", label, ": ", words::listed(items, "and", 30), ".");
}

template <typename Wanted>
std::vector<std::string> names_once(const Ssd& ssd, Wanted wanted) {
    std::set<std::string> seen;
    std::vector<std::string> names;
    for (const System& system : ssd.systems) {
        if (wanted(system) && seen.insert(name_key(system.name)).second) {
            names.push_back(words::quote(system.name));
        }
    }
    return names;
}

} // namespace

std::string explain_ssd(const Ssd& ssd, const Rules& rules) {
    std::vector<std::string> headings;
    bool names_a_system = false;
    for (const auto& [name, word] : ssd.headings) {
        headings.push_back(words::quote(name.empty() ? word : cat(name, ": ", word)));
        names_a_system = names_a_system || is_familiar_system(name);
    }
    if (ssd.is_blank()) {
        return names_a_system
                   ? cat("No count is written in digits.", note("Skipped as headings", headings))
                   : "";
    }
    std::vector<std::string> assumed;
    std::vector<std::string> absent;
    for (const Role track : tracks) {
        if (!ssd.lists(track)) {
            assumed.emplace_back(track_name(track));
        } else if (!ssd.has_track(track)) {
            absent.emplace_back(track_name(track));
        }
    }
    const auto is_ignored = [](const System& system) { return system.role == Role::ignored; };
    const auto is_home_made = [&](const System& system) {
        return system.role == Role::internal && !is_familiar_system(system.name) &&
               !rules.systems.contains(name_key(system.name));
    };
    const std::int64_t hwarp = ssd.boxes(Role::hwarp);
    return cat(
        words::counted(ssd.internals(), "internal"), " + ", ssd.boxes(Role::excdam), " ExcDam + ",
        words::counted(ssd.track_count(), "track"), " = Explosion Strength ", ssd.total(),
        ". The internals include ", ssd.boxes(Role::impulse), " impulse",
        hwarp > 0 ? cat(" and ", hwarp, " HWARP") : "", ".",
        ssd.lists(Role::excdam) ? "" : " No ExcDam is listed.",
        note("Tracks assumed, as they are not listed", assumed),
        note("Tracks left out, as they have 0 boxes", absent),
        note("Counted as internals, taken for home-made systems", names_once(ssd, is_home_made)),
        note("Ignored", names_once(ssd, is_ignored)), note("Skipped as headings", headings));
}

} // namespace starwright::words
