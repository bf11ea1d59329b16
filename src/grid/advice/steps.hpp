// Choosing the squares of one kind of change: a square or a pair of twins at a time, the least
// missed first, until arithmetic says that it is enough.
#pragma once

#include "grid/advice/suggestion.hpp"
#include "grid/rules/symmetry.hpp"

#include <set>

namespace starwright::grid {

/// Advice that names more squares than this is of no use.
inline constexpr int most_changed = 120;

struct ChangeRequest {
    Change change;
    int squares;                // that must change, at least
    bool pairs_only = false;    // so as not to start with one, and then need a pair as well
    bool may_take_last = false; // weapon, reactor or battery, or a part of the group's own
    std::set<Square> barred{};
};

/// In reading order. Empty if there are not enough.
std::vector<Square> choose_squares(const Ship& ship, const Rules& rules, Axis axis,
                                   std::int64_t width, const ChangeRequest& request);

/// Whether a ship should keep one of these.
constexpr bool is_vital(Kind kind) {
    return kind == Kind::weapon || kind == Kind::reactor || kind == Kind::battery;
}

} // namespace starwright::grid
