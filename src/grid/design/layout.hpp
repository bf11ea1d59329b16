// Centring and mirroring a drawing.
#pragma once

#include "grid/model/ship.hpp"

#include <map>
#include <optional>
#include <string>

namespace starwright::grid {

/// What to write on each square of a grid that starts at A1. Empty squares are left out.
using Layout = std::map<Square, std::string>;

/// Centres the compartments, north and west of true where it must. Where a wing would then fall
/// off the grid, the ship stands as near the centre as it can. None if the drawing won't fit.
std::optional<Layout> centred(const Ship& ship, int columns, int rows);

/// The columns of a mirrored half.
constexpr int mirrored_width(int half_width, bool shared) {
    return 2 * half_width - (shared ? 1 : 0);
}

/// A west half completed. With `shared`, the last column of its frame is the centre line.
Layout mirrored(const Ship& half, bool shared);

} // namespace starwright::grid
