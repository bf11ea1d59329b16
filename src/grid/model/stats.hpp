// A ship's figures, and the arithmetic of Movement.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/model/ship.hpp"

#include <cstdint>
#include <optional>

namespace starwright::grid {

/// The three figures that Movement depends on.
struct Counts {
    std::int64_t thrust = 0;
    std::int64_t compartments = 0; // thrusters included
    std::int64_t width = 0;

    /// None at a width that has no penalty.
    [[nodiscard]] std::optional<std::int64_t> drag(const Rules& rules) const;
    [[nodiscard]] std::optional<std::int64_t> movement(const Rules& rules) const;
};

/// The sums of the parts' own figures, and what follows from them.
struct Stats {
    Counts counts;
    std::int64_t thrusters = 0; // those that give thrust
    std::int64_t regen = 0;
    std::int64_t energy = 0;
    std::optional<std::int64_t> drag;     // none for a ship that is too wide
    std::optional<std::int64_t> movement; // likewise
    bool out_of_action = false;
    int widest_row = 0;           // the first of equals
    bool widest_is_solid = false; // If it has no gap, it is as wide by either reading.
};

Stats stats_of(const Ship& ship, const Rules& rules);

/// The ship's figures if the group read width the other way.
Stats stats_by_other_width(const Ship& ship, Rules rules);

/// Intact compartments of this part. A built-in part includes those defined from it.
int count_intact(const Ship& ship, const Part& part);

/// The fewest built-in thrusters that give `movement` beside `others` other compartments. They come
/// in pairs where the ship spans an even width, as none can then stand on the centre line.
std::optional<std::int64_t> thrusters_for(std::int64_t movement, std::int64_t others,
                                          std::int64_t width, const Rules& rules);

} // namespace starwright::grid
