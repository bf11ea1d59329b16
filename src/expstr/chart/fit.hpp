// Fitting a chart's rows to the ships that a group trusts, and scoring a chart against them.
#pragma once

#include "base/decimal.hpp"
#include "expstr/chart/row.hpp"
#include "expstr/chart/rules.hpp"
#include "expstr/chart/stats.hpp"
#include "expstr/chart/tech.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace starwright::expstr {

struct Sample {
    Decimal strength;
    std::int64_t turning; // impulse, and HWARP where it counts
    Tech tech;
    Stats printed;
};

/// Own rows for the range of the ships that read `chart`, in place of any that `rules` has.
/// Size Class never rises and Move Cost never falls along them, and each matches as many ships as
/// it can. Each row's Turn Mode columns are those nearest the printed ones that match the most.
/// A shift counts rows, so if any ship's tech has one, the rows keep their printed bounds.
std::vector<Row> fit(std::span<const Sample> ships, Chart chart, const Rules& rules);

/// `rules` with the fitted rows, on each chart that any of the ships reads.
Rules with_fit(std::span<const Sample> ships, const Rules& rules);

/// Ships for each stat, in the order of `all_stats`.
using Matches = std::array<std::int64_t, 3>;

/// How many have each stat printed.
Matches with_printed(std::span<const Sample> ships);

/// How many get their printed stat from the chart under `rules`.
Matches matches(std::span<const Sample> ships, const Rules& rules);

/// How many get it from a chart fitted to all the others. This is one fit for each ship.
Matches matches_left_out(std::span<const Sample> ships, const Rules& rules);

} // namespace starwright::expstr
