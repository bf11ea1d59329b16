// Moving a ship, and centring it on a grid.
#pragma once

#include "grid/model/ship.hpp"

namespace starwright::grid {

struct Shift {
    int south = 0;
    int east = 0;

    [[nodiscard]] constexpr Square of(Square square) const {
        return {square.row + south, square.column + east};
    }
};

/// Centres the compartments, north and west of true where it must. Where a wing would then fall
/// off the grid, the ship stands as near the centre as it can. None if the drawing won't fit.
std::optional<Shift> shift_to_centre(Box extent, Box drawing, Box grid);

/// Whether the game table would move it, and so give its squares other names.
bool is_off_centre(const Ship& ship);

/// The ship centred on a grid that starts at A1.
std::optional<Ship> centred_ship(const Ship& ship, int columns, int rows);

} // namespace starwright::grid
