// The complete search: it lays every outline of a plan, row by row, that counting can't rule out.
#pragma once

#include "grid/design/effort.hpp"
#include "grid/design/outfitter.hpp"
#include "grid/design/progress.hpp"

#include <unordered_map>

namespace starwright::grid {

class RowSearch {
public:
    explicit RowSearch(const Needs& needs) : needs_(&needs) {}

    /// Stops at the first outline that `outfitter` can fill, and leaves it there.
    Outcome run(const Plan& plan, Outfitter& outfitter, Effort& effort);

private:
    class Descent;

    struct Hash {
        std::size_t operator()(const Progress& progress) const;
    };

    /// With the most rows that were not enough. They hold for every plan.
    using DeadEnds = std::unordered_map<Progress, int, Hash>;

    const Needs* needs_;
    DeadEnds dead_ends_;
};

} // namespace starwright::grid
