// Hits, and what they cost.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/model/ship.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::grid {

struct Hit {
    std::string typed;
    std::optional<Square> square; // none if `typed` names no square
};

/// Reads a list such as "C4, d7".
std::vector<Hit> read_hits(std::string_view list);

/// The ship with those squares destroyed. Throws `Refused<Hit>` if a hit names no square.
Ship damaged(Ship ship, std::span<const Hit> hits);

struct Strike {
    enum class Outcome { unreadable, miss, wing, repeat, destroyed };

    Hit hit;
    Outcome outcome;
    std::optional<Part> part{}; // that was struck
};

/// What each hit does, in the order given.
std::vector<Strike> strikes_of(Ship ship, std::span<const Hit> hits);

enum class Status { intact, damaged, out_of_action };

Status status_of(const Ship& ship, const Rules& rules);

/// For each compartment, the Movement lost if it alone is hit. None if the ship has no Movement.
std::optional<std::vector<std::int64_t>> weak_spots(Ship ship, const Rules& rules);

} // namespace starwright::grid
