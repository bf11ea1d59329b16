// Finding a change to a drawn ship that raises its Movement and breaks no rule.
#pragma once

#include "grid/advice/drawing.hpp"
#include "grid/model/house_rules.hpp"
#include "grid/model/ship.hpp"

#include <cstdint>
#include <vector>

namespace starwright::grid {

enum class Change {
    add_thrusters,
    make_thrusters, // out of compartments that are neither thrusters nor the bridge
    remove_others,  // of those same compartments
    remove_flanks,  // all of the outermost columns
    rebuild,        // narrower, with the same parts
};

/// What a change adds to each figure.
struct Gains {
    std::int64_t movement = 0;
    std::int64_t regen = 0;
    std::int64_t energy = 0;
    std::int64_t shots = 0;
    std::int64_t weapons = 0;
};

struct Suggestion {
    Change change;
    Gains gains;
    std::vector<Square> squares{};   // that change, in reading order; none for a rebuild
    std::vector<Compartment> lost{}; // what was on them
    std::vector<Kind> emptied{};     // of weapons, reactors and batteries, those with none left
    std::int64_t width = 0;          // of a rebuild
};

/// What carries a suggestion out. A rebuild has no squares: see `rebuilt_ship`.
Changes changes_of(const Suggestion& suggestion);

/// How much a player would miss a part: 0 for hull, and most for one of the group's own.
int worth(const Part& part);

/// The most compartments that a ship may grow to.
std::int64_t size_limit(const Rules& rules);

/// For an undamaged ship, a way of each kind that reaches `movement`, rebuilding aside. Each has
/// been judged by the real rules, and brings no finding that the ship did not have.
std::vector<Suggestion> refits(const Ship& ship, const Rules& rules, std::int64_t movement);

} // namespace starwright::grid
