// Design help: the room left at a ship's Movement, and the cheapest ways to the next point.
#pragma once

#include "grid/advice/suggestion.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace starwright::grid {

/// For the ship as built.
struct Advice {
    std::optional<std::int64_t> movement;
    std::optional<std::int64_t> room; // at the same width and Movement; none at Movement 0
    bool room_is_size_limit = false;  // more would keep the Movement, but is not allowed
    std::vector<Suggestion> suggestions;
};

Advice advise(const Ship& ship, const Rules& rules);

} // namespace starwright::grid
