// The wishes that leave a count open, `most` and `spare`. Each tries counts from the highest down.
#pragma once

#include "grid/designer/planner.hpp"

namespace starwright::grid {

struct Found {
    Wishes wishes; // with the counts that were settled on
    Needs needs;
    Solution solution;
};

struct Attempted {
    std::optional<Found> found{};
    bool proved = true; // that there is nothing better, or nothing at all
};

/// The best ship with just the wished counts.
Attempted attempt(const Wishes& wishes, const Rules& rules, const Goal& goal, StepBudget& budget);

/// The fastest ship up to the wished Movement, then the one with most of that part, then the
/// smallest.
Attempted with_the_most(const Wishes& wishes, const Rules& rules, StepBudget& budget);

/// Adds all the spare parts that it can. They may take the place of hull, but the designer adds no
/// more compartments of its own to carry them.
void add_spares(Found& found, const Rules& rules);

} // namespace starwright::grid
