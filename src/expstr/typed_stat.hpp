// A Size Class, Move Cost or Turn Mode as people type it.
#pragma once

#include "expstr/stats.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace starwright::expstr {

struct StatFault {
    Stat stat;
    std::string typed;

    /// If Calc took a fraction for a date that could be either of two: one of them.
    std::optional<Fraction> date_of{};
};

struct TypedStat {
    Stats stats; // that stat alone, or none if the text is blank, a dash or at fault
    std::optional<StatFault> fault{};
};

/// A Move Cost may be "2/3", "1 1/2", "1½", "0,67" or a date that Calc made of "1/3".
TypedStat read_stat(Stat stat, std::string_view typed);

/// The stat that a heading or a label names, such as "Move Cost", "move_cost", "cost" or "MC".
std::optional<Stat> stat_named(std::string_view label);

/// As the charts write it. Empty if `stats` lacks it.
std::string stat_text(const Stats& stats, Stat stat);

} // namespace starwright::expstr
