// Reading the ships that a chart is fitted to, and the target that a ship is refitted to.
#pragma once

#include "expstr/chart/fit.hpp"
#include "expstr/chart/own_chart.hpp"
#include "expstr/chart/stats.hpp"

#include <span>
#include <vector>

namespace starwright::expstr {

/// Text such as "size=3; mode=B", or labels with their values beside or under them.
Stats read_target(const Table& target);

/// `levels` is a column with each ship's tech level, or one cell. `for_all` serves where it has
/// none.
std::vector<Sample> read_samples(const Table& given, const Table& levels, const Tech& for_all,
                                 const Rules& rules);

/// The fitted rows of both charts.
std::vector<RowSetting> fitted_settings(std::span<const Sample> ships, const Rules& rules);

} // namespace starwright::expstr
