// What a player asks the designer for.
#pragma once

#include "grid/model/parts.hpp"
#include "grid/model/square.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace starwright::grid {

/// Exactly `count` of a part.
struct Wish {
    Part part;
    std::optional<Facing> facing; // only of a part that needs a clear line; none for any way
    std::int64_t count = 0;
};

struct Wishes {
    std::vector<Wish> parts;
    std::optional<std::int64_t> movement; // that is enough
    std::int64_t cover = 0;
    std::optional<std::int64_t> chain;
    std::optional<Part> thruster; // the built-in one unless given
    std::optional<Wish> spare;    // its count is not used
    std::int64_t variant = 0;
};

} // namespace starwright::grid
