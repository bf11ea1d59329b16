// A fleet list as text for a forum: "2 x Lark".
#pragma once

#include "expstr/yard/fleet_list.hpp"

namespace starwright::yard {

/// "510 of 550 points", saying so if that rests on estimates or leaves ships out. Every line must
/// have its ship.
std::string fleet_total(std::span<const FleetLine> lines, std::string_view limit);

std::string write_fleet(std::span<const FleetLine> lines, std::string_view limit);

struct PastedFleet {
    std::vector<std::pair<std::string, std::int64_t>>
        ships;                          // A known one has the shipyard's spelling.
    std::vector<std::string> unknown{}; // among those
    std::vector<std::string> skipped{}; // lines
    std::optional<std::int64_t> limit{};
    bool has_times = false; // Some line has an x, so that it is plainly a fleet list.
};

/// A line is a ship if it has a count before or after its name, or is just a known ship's name.
PastedFleet read_fleet_text(std::string_view text, const Yard& yard);

} // namespace starwright::yard
