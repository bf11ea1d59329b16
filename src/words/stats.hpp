// Size Class, Move Cost and Turn Mode: their names, and why a typed one can't be read.
#pragma once

#include "expstr/stats.hpp"
#include "expstr/typed_stat.hpp"

#include <string>
#include <string_view>

namespace starwright::words {

std::string_view stat_name(expstr::Stat stat);

/// "Size Class 3 and Move Cost 2/3"
std::string listed_stats(const expstr::Stats& stats);

std::string bad_stat(const expstr::StatFault& fault);
std::string not_a_stat(std::string_view typed);

} // namespace starwright::words
