// Design help: the room left at a ship's Movement, and the cheapest ways to the next point.
#pragma once

#include "grid/rules.hpp"
#include "grid/ship.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace starwright::grid {

enum class Change {
    add_thrusters,   // at the same width
    make_thrusters,  // out of compartments that are neither thrusters nor the bridge
    remove_others,   // of those same compartments, at the same width
    narrow_to_width, // with the same parts
};

struct Way {
    Change change;
    std::int64_t amount;           // compartments, or the new width
    std::int64_t movement;         // after the change
    std::vector<Square> squares{}; // where added thrusters break no rule, if we found such a place
};

/// For the ship as built. Each way keeps it symmetrical, and within `min` and `max`.
struct Advice {
    std::optional<std::int64_t> movement;
    std::optional<std::int64_t> room; // at the same width and Movement; none at Movement 0
    bool room_is_size_limit = false;  // more would keep the Movement, but is not allowed
    std::vector<Way> ways;
};

Advice advise(const Ship& ship, const Rules& rules);

} // namespace starwright::grid
