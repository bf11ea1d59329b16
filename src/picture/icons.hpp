// What stands on one square. Each drawing is centred on its origin, in a square of `icon_size`.
#pragma once

#include "picture/scene.hpp"
#include "picture/svg.hpp"

namespace starwright::picture {

inline constexpr double icon_size = 100;

/// How far a drawing that points north is turned to point this way.
constexpr int degrees_of(grid::Facing facing) {
    return 90 * static_cast<int>(facing);
}

/// The compartment, its icon and its code.
Drawing body_of(const Tile& tile);

/// What reaches over the neighbours, and so is drawn after them: its output, fault and badge.
Drawing marks_of(const Tile& tile);

Drawing shield_wing();

/// Empty for a tile with no ring.
Drawing ring_of(const Tile& tile);

/// A flame that leaves a north-facing square.
Drawing flame();

} // namespace starwright::picture
