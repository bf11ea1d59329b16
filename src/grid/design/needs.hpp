// Wishes as the counts that a search works from.
#pragma once

#include "grid/design/wishes.hpp"
#include "grid/model/house_rules.hpp"

#include <optional>
#include <vector>

namespace starwright::grid {

/// Of the grid that a design must fit.
inline constexpr int grid_side = 20;
inline constexpr int grid_squares = grid_side * grid_side;

/// A "gun" is any part but a thruster that needs a clear line.
inline bool is_gun(const Part& part) {
    return part.needs_clear_line() && part.kind != Kind::thruster;
}

struct Guns {
    int north = 0;
    int east = 0;
    int south = 0;
    int west = 0;
    int any_way = 0;

    void add(const Wish& wish);
    [[nodiscard]] int total() const { return north + east + south + west + any_way; }
};

/// What can find no twin, and so must stand on the centre line.
struct Unpaired {
    int body = 0;
    int thrusters = 0;
    int necks = 0;  // side guns, each alone in its row
    int bows = 0;   // guns that face north
    int sterns = 0; // and south
};

/// The "body" of a ship is all but its thrusters.
struct Needs {
    std::vector<Wish> body_parts; // with the bridge
    std::vector<Wish> thruster_parts;
    int body = 0;
    int thrusters = 0;
    std::int64_t thrust = 0;

    Part thruster; // what the designer adds, unless a wish fixes its count
    Part hull;
    bool adds_thrusters = true;
    bool adds_hull = true;

    Guns guns;
    Unpaired unpaired;
    int cover = 0;
    int chain = grid_side;
    bool counts_width = false;
};

/// None if no ship of any shape could meet the wishes.
std::optional<Needs> needs_of(const Wishes& wishes, const Rules& rules);

} // namespace starwright::grid
