// A count of boxes as people write it: in a cell of its own, or within the system's name.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace starwright::sheet {

/// Reads "4", "4 boxes", "x4", and a dash or "none" for 0. None for anything else.
std::optional<std::int64_t> read_box_count(std::string_view typed);

/// How many values a track has, if it is written out: "6-6-5-3-1-0".
std::optional<std::int64_t> track_length(std::string_view typed);

struct CountInName {
    std::string name;
    std::int64_t boxes;
    bool marked; // "Bridge x5" or "Hull: 60", and not "Lab 2", which may be the second lab
};

std::optional<CountInName> count_in_name(std::string_view name);

} // namespace starwright::sheet
