// What a legality rule reports. The rules fill these records in, and `words` presents them.
#pragma once

#include "grid/model/square.hpp"
#include "grid/rules/symmetry.hpp"

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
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

/// "NO_BRIDGE" and "error". Users' formulas match on these.
std::string_view code_name(Code code);
std::string_view severity_name(Severity severity);

/// A size or a width, and the limit that it breaks.
struct PastLimit {
    std::int64_t figure;
    std::int64_t limit;
};

struct Stalled {
    std::int64_t thrust;
    std::int64_t drag;
};

/// A ship's Movement by each way of reading its width.
struct MovementByWidth {
    std::optional<std::int64_t> span;
    std::optional<std::int64_t> count;
};

/// One thing to mend.
struct Finding {
    Code code;
    std::vector<Square> squares{}; // at fault, in reading order
    std::vector<Square> others{};  // only mentioned: a blocker, twins, the piece that is kept
    std::variant<std::monostate, Axis, PastLimit, Stalled, MovementByWidth> detail{};
    Severity severity = code < Code::detached ? Severity::error : Severity::warning;
};

using FindingAt = std::pair<Code, Square>;

/// Each square at fault with its code, in order, so that two ships' findings can be compared.
std::vector<FindingAt> places_of(const std::vector<Finding>& findings);

} // namespace starwright::grid
