// Finding a change to a drawn ship that raises its Movement and breaks no rule.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/model/ship.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace starwright::grid {

enum class Change {
    add_thrusters,
    make_thrusters, // out of compartments that are neither thrusters nor the bridge
    remove_others,  // of those same compartments
    narrow_to_width,
};

struct Way {
    Change change;
    std::int64_t amount;           // compartments, or the new width
    std::int64_t movement;         // after the change
    std::vector<Square> squares{}; // that change, in reading order; none for a rebuild
};

/// The most compartments that a ship may grow to.
std::int64_t size_limit(const Rules& rules);

/// Changes an undamaged ship a square or a pair of twins at a time, judging it after each step,
/// until it has `movement`. Gives a way for each kind of change that gets there, narrowing aside.
std::vector<Way> refits(const Ship& ship, const Rules& rules, std::int64_t movement);

} // namespace starwright::grid
