// What a legality rule reports. The rules fill these records in, and messages.cpp words them.
#pragma once

#include "grid/model/square.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace starwright::grid {

/// In the order in which findings are listed, errors before warnings.
enum class Code {
    unreadable,
    no_bridge,
    many_bridges,
    asymmetric,
    part_asymmetric,
    no_facing,
    thruster_facing,
    blocked,
    shared_output,
    too_big,
    too_small,
    too_wide,
    detached,
    immobile,
    ammo_unused,
    width_reading,
    skipped,
    claim,
};

enum class Severity { warning = 1, error = 2 }; // the values are those of GRID_MARKS

/// One thing to mend.
struct Finding {
    Code code;
    std::vector<Square> squares{}; // at fault, in reading order
    std::vector<Square> others{};  // only mentioned: a blocker, twins, the piece that is kept
    std::optional<std::int64_t> figure{};
    std::optional<std::int64_t> limit{}; // or whatever else `figure` is set against
    Severity severity = code < Code::detached ? Severity::error : Severity::warning;
};

} // namespace starwright::grid
