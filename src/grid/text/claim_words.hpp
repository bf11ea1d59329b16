// The words by which posts state their figures. They are part of the notation that we read.
#pragma once

#include "grid/text/claims.hpp"

#include <optional>
#include <string_view>

namespace starwright::grid {

/// Where a label can be trusted to mean a stat.
enum class Trust { anywhere, with_care, in_a_list, under_stats };

struct StatLabel {
    Stat stat;
    Trust trust;
};

/// By one to three words in lower case, with one space between them.
std::optional<StatLabel> find_stat_label(std::string_view phrase);

/// What a word can do in a sentence that states a figure. It may do several of these.
struct WordUse {
    bool glue = false;           // says nothing of its own: "it has a"
    bool link = false;           // may stand between a stat and its figure: "is only"
    bool unit = false;           // "points"
    bool part = false;           // "thruster"
    bool unreal = false;         // the rest of the sentence is not about this ship as it is
    bool aside = false;          // nor is the rest of the clause
    bool withdraws = false;      // nor was the figure just before it
    bool returns = false;        // what follows is about this ship again
    bool owns = false;           // follows the name of a ship: "has"
    std::optional<int> number{}; // "eleven"
};

WordUse use_of(std::string_view word);

} // namespace starwright::grid
