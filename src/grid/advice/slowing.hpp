// How a ship slows as it loses thrusters, while its Drag stays as it is.
#pragma once

#include "grid/model/stats.hpp"

#include <cstdint>
#include <vector>

namespace starwright::grid {

struct Slowing {
    /// From `least` to `most` lost, the ship has this Movement.
    struct Band {
        std::int64_t least;
        std::int64_t most;
        std::int64_t movement;
    };

    bool counts_thrusters = true; // Where thrusters differ, the bands are of Thrust.
    std::vector<Band> bands;      // fastest first, and at most `most_compartments`
};

/// `stats` are the ship's, and must have a Drag.
Slowing slowing_of(const Ship& ship, const Stats& stats, const Rules& rules);

} // namespace starwright::grid
