#pragma once

#include "grid/model/parts.hpp"
#include "grid/model/square.hpp"

#include <cstdint>
#include <optional>

namespace starwright::grid {

enum class WidthReading { span, count };
enum class Wrecks { drag, gone };
enum class Detached { warning, error, allow };

/// A group's house rules for grid ships. The defaults are Gravedust's figures.
struct Rules {
    std::optional<std::int64_t> min;
    std::optional<std::int64_t> max;
    std::optional<WidthReading> width; // span unless set; a warning tells the two apart
    Wrecks wrecks = Wrecks::drag;
    Detached detached = Detached::warning;
    std::int64_t thrust = 50;
    std::int64_t energy = 4;
    std::int64_t ammo = 4;
    std::int64_t cap = 15;
    Square origin;
    Parts parts;

    [[nodiscard]] bool counts_width() const { return width == WidthReading::count; }
};

} // namespace starwright::grid
