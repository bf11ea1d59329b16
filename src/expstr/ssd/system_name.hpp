// What a system's name says by itself, word by word.
#pragma once

#include "expstr/chart/role.hpp"

#include <string_view>

namespace starwright::expstr {

enum class Group { hull, power, control, weapon, other, track, shield, note };

/// What else an SSD may print under a system's name, in boxes that are not internals.
enum class Stores { nothing, ammunition, craft, marker, complement };

struct SystemKind {
    std::string_view name;
    Group group;
    Role role;
    std::string_view spellings;
    Stores stores = Stores::nothing;
};

/// Why a row may have been counted the wrong way.
enum class Doubt {
    none,
    ammunition,     // left out, as a track of ammunition or a shuttle's record
    both_sides,     // "L/R Warp": the count may be of each side
    marker,         // it may be a box for hit-and-run raids
    special_sensor, // or the Sensor track
    port_warp,      // or PhaseWarp
    mixed,          // it has the words of things that count in different ways
    misspelt,       // it is nearly a name that counts in another way
    only_a_side,    // "#1", with nothing to say of what
    lone_total,     // counted, as the table has nothing that it could be the total of
    like_a_sum,     // counted, though it equals the rows above it
    very_many,
    near_rule,      // a house rule names the same kind of system, in other words
    count_in_name,  // the name ends in a number that may be its count
    count_in_words, // taken for a heading
};

struct NameReading {
    Role role = Role::internal;
    const SystemKind* kind = nullptr; // that it is, or that a doubt is about
    Doubt doubt = Doubt::none;
    bool home_made = false;
    bool only_sides = false; // it has no word but sides, arcs and numbers
    bool is_total = false;   // of `kind`, if there is one
    bool plural = false;     // "Probes", and not "Probe" or "Drone Racks"
    bool numbered = false;   // "Rack 2"
    bool as_rack = false;    // "Drone Rack", and not "Drone"
    bool in_a_bay = false;   // "Shuttle Bay 2"
};

NameReading read_name(std::string_view name);

/// Whether this is a name from the published game.
bool is_familiar_system(std::string_view name);

} // namespace starwright::expstr
