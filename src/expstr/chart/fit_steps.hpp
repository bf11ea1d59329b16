// The two searches that a fit is made of. Both are exact.
#pragma once

#include "expstr/chart/turn_mode.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace starwright::expstr {

/// A ship's wish for the value at its figure. Values are numbered from 0, in their order.
struct Vote {
    std::int64_t figure;
    std::size_t value;
    std::int64_t weight;
};

/// A value, with the first and last figure at which a vote for it is met.
struct Run {
    std::size_t value;
    std::int64_t first;
    std::int64_t last;
};

/// The values that never fall as the figure grows, and meet the greatest weight of votes.
std::vector<Run> rising_runs(std::vector<Vote> votes, std::size_t values);

struct Turner {
    std::int64_t turning;
    TurnMode mode;
};

using Columns = std::array<int, TurnMode::count>;

/// Of the columns that give the most ships their Turn Mode, those that differ from `printed` by the
/// fewest boxes in all.
Columns nearest_columns(std::span<const Turner> ships, const Columns& printed);

} // namespace starwright::expstr
