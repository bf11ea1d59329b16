// The complete search: it lays every outline of a plan, row by row, that counting can't rule out.
#pragma once

#include "grid/designer/part_placer.hpp"
#include "grid/designer/search_state.hpp"
#include "grid/designer/step_budget.hpp"

#include <unordered_map>

namespace starwright::grid {

class RowSearch {
public:
    explicit RowSearch(const Needs& needs) : needs_(&needs) {}

    /// Stops at the first outline that `placer` can fill, and leaves it there.
    SearchOutcome run(const SizePlan& plan, PartPlacer& placer, StepBudget& budget);

private:
    class Descent;

    struct Hash {
        std::size_t operator()(const SearchState& state) const;
    };

    /// With the most rows that were not enough. They hold for every plan.
    using DeadEnds = std::unordered_map<SearchState, int, Hash>;

    const Needs* needs_;
    DeadEnds dead_ends_;
};

} // namespace starwright::grid
