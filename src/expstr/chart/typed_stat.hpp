// A Size Class, Move Cost or Turn Mode as people type it.
#pragma once

#include "expstr/chart/stats.hpp"
#include "input/table.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace starwright::expstr {

/// That stat alone, or none for a blank or a dash. A Move Cost may be "2/3", "1 1/2", "1½", "0,67"
/// or a date that Calc made of "1/3". Throws `Fault`.
Stats read_stat(Stat stat, std::string_view typed);

/// What a column of each may be headed, as `input::is_heading` takes it.
inline constexpr std::string_view strength_headings = " explosionstrength expstr expstrength ";
std::string_view stat_headings(Stat stat);

/// The stat that a heading or a label names, such as "Move Cost", "move_cost", "cost" or "MC".
std::optional<Stat> stat_named(std::string_view label);

/// As the charts write it. Empty if `stats` lacks it.
std::string stat_text(const Stats& stats, Stat stat);

std::string_view stat_name(Stat stat);

/// "Size Class 3 and Move Cost 2/3"
std::string listed_stats(const Stats& stats);

/// A number for Size Class and Move Cost, a letter for Turn Mode, or a blank.
Cell stat_cell(const Stats& stats, Stat stat);

} // namespace starwright::expstr
