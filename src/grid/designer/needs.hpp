// Wishes as the counts that a search works from.
#pragma once

#include "grid/designer/draft.hpp"
#include "grid/model/house_rules.hpp"

#include <optional>
#include <vector>

namespace starwright::grid {

inline constexpr int grid_squares = game_grid_side * game_grid_side;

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

    Draft draft;
    std::vector<int> wish_of_pin; // in `thruster_parts` or `body_parts`
    std::vector<int> loose;       // of each of `body_parts`, those with no square and facing yet

    /// By a plan's lanes. False if the drawn weapons are all that there are, and can't reach them.
    Indexed<bool, most_lanes + 1> bays_within_reach{};

    Guns guns; // the loose ones
    Unpaired unpaired;
    int cover = 0;
    int chain = game_grid_side;
    bool counts_width = false;
};

/// None if no ship of any shape could meet the wishes.
std::optional<Needs> needs_of(const Wishes& wishes, const Rules& rules);

/// In words, what is plainly wrong with the drawing, alone or beside the wishes. Blank if nothing.
std::string conflict_in(const Wishes& wishes, const Rules& rules);

} // namespace starwright::grid
