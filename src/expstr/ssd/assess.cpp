#include "expstr/ssd/assess.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace starwright::expstr {
namespace {

// No published ship has a system this large, so the figure may be a year, a sum or a date.
constexpr std::int64_t very_many_home_made = 100;
constexpr std::int64_t very_many_known = 1'000;

// A track of ammunition is at least this long, and few ships have this many launchers in one row.
constexpr std::int64_t shortest_magazine = 4;

struct Assessed {
    std::string name;
    std::int64_t boxes;
    NameReading reading;
    bool by_rule = false;
};

bool counts_as_internal(const NameReading& reading) {
    return reading.role == Role::internal || reading.role == Role::impulse ||
           reading.role == Role::hwarp;
}

/// The two kinds of warp are one family, so that "Total Warp" is the total of either.
std::string_view family_of(const SystemKind& kind) {
    return kind.role == Role::hwarp ? "Warp" : kind.name;
}

/// "#2" or "Aft" takes its meaning from the heading above it, or from the shield before it.
std::vector<Assessed> read_names(std::span<const Entered> rows, const Rules& rules) {
    std::vector<Assessed> all;
    NameReading above{.home_made = true};
    for (const Entered& row : rows) {
        NameReading reading = row.reading != nullptr ? *row.reading : read_name(row.name);
        if (!reading.only_sides) {
            const bool is_shield = reading.kind != nullptr && reading.kind->group == Group::shield;
            above = !row.boxes || is_shield ? reading : NameReading{.home_made = true};
        } else if (above.home_made || above.is_total || above.kind == nullptr ||
                   above.kind->group == Group::note) {
            reading.doubt = Doubt::only_a_side;
        } else {
            reading = above;
        }
        if (!row.boxes) {
            continue;
        }
        const auto rule =
            rules.systems.empty() ? rules.systems.end() : rules.systems.find(name_key(row.name));
        if (rule != rules.systems.end()) {
            reading = {.role = rule->second, .kind = reading.home_made ? nullptr : reading.kind};
        }
        all.push_back({row.name, *row.boxes, reading, rule != rules.systems.end()});
    }
    return all;
}

bool is_side_warp(std::string_view name, std::string_view sides) {
    const std::vector<std::string> terms = name_words(first_characters(name, 30));
    return terms.size() >= 2 && is_in(sides, terms[0]) && terms[1] == "warp";
}

/// "P Warp" is PhaseWarp by itself, and the port engine beside a starboard one.
void settle_port_warp(std::vector<Assessed>& rows) {
    const auto is_port = [](const Assessed& row) {
        return !row.by_rule && row.reading.role == Role::hwarp && is_side_warp(row.name, " p ");
    };
    if (std::ranges::none_of(rows, is_port)) {
        return;
    }
    const bool has_starboard = std::ranges::any_of(
        rows, [](const Assessed& row) { return is_side_warp(row.name, " s stbd starboard "); });
    for (Assessed& row : rows) {
        if (is_port(row) && has_starboard) {
            row.reading = read_name("Warp");
        } else if (is_port(row)) {
            row.reading.doubt = Doubt::port_warp;
        }
    }
}

/// A total with nothing to be the total of is the system itself.
void settle_totals(std::vector<Assessed>& rows) {
    std::set<std::string_view> listed;
    for (const Assessed& row : rows) {
        if (!row.reading.is_total && row.reading.kind != nullptr && row.boxes > 0) {
            listed.insert(family_of(*row.reading.kind));
        }
    }
    std::set<std::int64_t> sums_before{0}; // without the latest, so a total covers two rows
    std::int64_t sum = 0;
    std::int64_t last = 0;
    for (Assessed& row : rows) {
        NameReading& reading = row.reading;
        const bool may_stand_alone = reading.is_total && reading.kind != nullptr &&
                                     reading.kind->role != Role::ignored &&
                                     !is_track(reading.kind->role) && row.boxes > 0 &&
                                     !listed.contains(family_of(*reading.kind));
        if (may_stand_alone) {
            // If it equals the unknown rows just above it, they may be its parts.
            reading.doubt = Doubt::lone_total;
            reading.role = sum > 0 && sums_before.contains(sum - row.boxes) ? Role::ignored
                                                                            : reading.kind->role;
        }
        if (reading.home_made) {
            sums_before.insert(last);
            sum += row.boxes;
            last = sum;
        } else {
            sums_before = {0};
            sum = last = 0;
        }
    }
}

void doubt_stores(std::vector<Assessed>& rows) {
    const auto has_stores = [](const Assessed& row) {
        return row.reading.kind != nullptr && row.reading.role == Role::internal &&
               (row.reading.kind->stores == Stores::ammunition ||
                row.reading.kind->stores == Stores::craft);
    };
    // The boxes that are plainly launchers or bays, by kind and by whether they are called racks.
    std::map<std::pair<const SystemKind*, bool>, std::int64_t> plainly_listed;
    for (const Assessed& row : rows) {
        if (has_stores(row) && !row.reading.plural &&
            (!row.reading.numbered || row.reading.in_a_bay)) {
            plainly_listed[{row.reading.kind, row.reading.as_rack}] += row.boxes;
        }
    }
    for (Assessed& row : rows) {
        const NameReading& reading = row.reading;
        if (row.by_rule || !has_stores(row) || reading.in_a_bay) {
            continue;
        }
        const bool holds_rounds = reading.kind->stores == Stores::ammunition;
        const bool is_long = holds_rounds && row.boxes >= shortest_magazine &&
                             (reading.plural || reading.kind->name == "Probe" ||
                              (reading.kind->name == "ADD" && row.boxes > shortest_magazine));
        const std::int64_t by_other_name = plainly_listed[{reading.kind, !reading.as_rack}];
        const bool has_launchers =
            by_other_name + plainly_listed[{reading.kind, reading.as_rack}] > 0;
        // "Drone 1" beside "Drone Rack 4" is one launcher and its four rounds.
        const bool fills_others = holds_rounds && by_other_name > 0 &&
                                  row.boxes >= shortest_magazine && row.boxes > by_other_name;
        if (is_long || fills_others || (reading.numbered && row.boxes > 1) ||
            ((reading.plural || reading.numbered) && has_launchers)) {
            row.reading.doubt = Doubt::ammunition;
        }
    }
    for (Assessed& row : rows) {
        row.reading.role =
            row.reading.doubt == Doubt::ammunition ? Role::ignored : row.reading.role;
    }
}

void doubt_counts(std::vector<Assessed>& rows) {
    constexpr int fewest_added = 3;
    std::int64_t internals = 0;
    std::int64_t excdam = 0;
    int added = 0;
    for (Assessed& row : rows) {
        NameReading& reading = row.reading;
        if (!row.by_rule && reading.doubt == Doubt::none && counts_as_internal(reading)) {
            const bool is_sum =
                row.boxes == internals || row.boxes == internals + excdam ||
                row.boxes == explosion_strength(internals, excdam, std::ssize(tracks));
            if (reading.home_made && added >= fewest_added && is_sum) {
                reading.doubt = Doubt::like_a_sum;
            } else if (row.boxes >= (reading.home_made ? very_many_home_made : very_many_known)) {
                reading.doubt = Doubt::very_many;
            }
        }
        internals += counts_as_internal(reading) ? row.boxes : 0;
        excdam += reading.role == Role::excdam ? row.boxes : 0;
        added += counts_as_internal(reading) ? 1 : 0;
    }
}

/// The rule "system Cargo" was likely meant for the row "Cargo Bay".
void doubt_near_rules(std::vector<Assessed>& rows, const Rules& rules,
                      const std::vector<std::string>& unmatched) {
    std::map<const SystemKind*, Role> meant;
    for (const std::string& key : unmatched) {
        const NameReading reading = read_name(key);
        if (reading.kind != nullptr && !reading.home_made && name_key(reading.kind->name) == key) {
            meant[reading.kind] = rules.systems.at(key);
        }
    }
    for (Assessed& row : rows) {
        const auto rule = meant.find(row.reading.kind);
        if (!row.by_rule && !row.reading.is_total && rule != meant.end() &&
            rule->second != row.reading.role) {
            row.reading.doubt = Doubt::near_rule;
        }
    }
}

std::vector<std::string> unmatched_rules(std::span<const Entered> rows, const Rules& rules) {
    std::vector<std::string> unmatched;
    if (rules.systems.empty()) {
        return unmatched;
    }
    std::set<std::string> keys;
    for (const Entered& row : rows) {
        keys.insert(name_key(row.name));
    }
    for (const auto& [key, role] : rules.systems) {
        if (!keys.contains(key)) {
            unmatched.push_back(key);
        }
    }
    return unmatched;
}

} // namespace

Ssd assess(std::span<const Entered> rows, const Rules& rules) {
    Ssd ssd;
    ssd.unmatched_rules = unmatched_rules(rows, rules);
    std::vector<Assessed> all = read_names(rows, rules);
    settle_port_warp(all);
    settle_totals(all);
    doubt_stores(all);
    doubt_counts(all);
    doubt_near_rules(all, rules, ssd.unmatched_rules);
    ssd.systems.reserve(all.size());
    for (Assessed& row : all) {
        const NameReading& reading = row.reading;
        // With no boxes, a row changes nothing whichever way it counts, unless it may be a track.
        const bool matters = row.boxes > 0 || is_track(reading.role);
        ssd.systems.push_back({std::move(row.name), reading.role, row.boxes, reading.kind,
                               reading.home_made, matters ? reading.doubt : Doubt::none,
                               reading.is_total});
    }
    return ssd;
}

} // namespace starwright::expstr
