// A count of boxes, parts or ships as people write it: in a cell of its own, or within a name.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::input {

/// "3x" and "x3" as "3", and "x WP^" as "WP^".
std::string_view without_times(std::string_view text);

/// Reads "4", "4 boxes", "x4", and a dash or "none" for 0. None for anything else.
std::optional<std::int64_t> read_count(std::string_view typed);

/// Reads a count, or a variant's change such as "+2" or "-1".
std::optional<std::int64_t> signed_count(std::string_view typed);

/// How many values a track has, if it is written out: "6-6-5-3-1-0".
std::optional<std::int64_t> track_length(std::string_view typed);

struct CountInName {
    std::string name;
    std::int64_t boxes;
    bool marked; // "Bridge x5" or "Hull: 60", and not "Lab 2", which may be the second lab
};

std::optional<CountInName> count_in_name(std::string_view name);

/// Several on one line: "Hull 40, Warp: 24 / Lab x2", or names and counts in turn in cells. Empty
/// unless there are two or more, and each has its count.
std::vector<CountInName> counts_in_line(std::string_view line);

} // namespace starwright::input
