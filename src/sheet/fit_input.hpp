// Reading the ships that a chart is fitted to, and the target that a ship is refitted to.
#pragma once

#include "expstr/fit.hpp"
#include "expstr/stats.hpp"
#include "sheet/arguments.hpp"
#include "sheet/chart_settings.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace starwright::sheet {

/// That stat alone, or none for a blank. Throws `InputError`.
expstr::Stats read_typed_stat(expstr::Stat stat, std::string_view typed);

/// A number for Size Class and Move Cost, a letter for Turn Mode, or a blank.
Cell stat_cell(const expstr::Stats& stats, expstr::Stat stat);

/// Text such as "size=3; mode=B", or labels with their values beside or under them.
expstr::Stats read_target(const Table& target);

/// `tech` is one level for all, or a column with each ship's.
std::vector<expstr::Sample> read_samples(const Table& given, const Optional& tech,
                                         const expstr::Rules& rules);

/// The fitted rows of both charts.
std::vector<RowSetting> fitted_settings(std::span<const expstr::Sample> ships,
                                        const expstr::Rules& rules);

} // namespace starwright::sheet
