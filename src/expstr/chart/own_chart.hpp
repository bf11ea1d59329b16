// The house rules that change the chart itself: a group's own rows and tech levels.
#pragma once

#include "expstr/chart/rules.hpp"
#include "input/settings.hpp"

#include <cstddef>
#include <string>

namespace starwright::expstr {

inline constexpr std::size_t most_own_rows = 1000; // on each chart
inline constexpr std::size_t most_tech_levels = 100;

/// For `row` and `tng row`. A row of two figures looks at `rules.tng_last_row`, so set that first.
void add_own_row(const input::Setting& setting, Rules& rules);

void add_tech_level(const input::Setting& setting, Rules& rules, input::Agreement& agreement);

/// A row as a setting that `add_own_row` reads.
struct RowSetting {
    std::string name;
    std::string value;
};

RowSetting setting_of(const Row& row, Chart chart);

/// One Turn Mode column: a number, "-" as printed, or "x" for a mode out of reach.
std::string column_text(int needed);

} // namespace starwright::expstr
