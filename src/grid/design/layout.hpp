// Centring and mirroring a drawing.
#pragma once

#include "grid/model/ship.hpp"
#include "grid/rules/symmetry.hpp"

#include <map>
#include <optional>
#include <string>

namespace starwright::grid {

/// What to write on each square. Empty squares are left out.
using Layout = std::map<Square, std::string>;

struct Shift {
    int south = 0;
    int east = 0;

    [[nodiscard]] constexpr Square of(Square square) const {
        return {square.row + south, square.column + east};
    }
};

Layout lay_out(const Ship& ship, Shift shift = {});

/// Centres the compartments, north and west of true where it must. Where a wing would then fall
/// off the grid, the ship stands as near the centre as it can. None if the drawing won't fit.
std::optional<Shift> shift_to_centre(Box extent, Box drawing, Box grid);

/// Both are centred so, on a grid that starts at A1.
std::optional<Layout> centred(const Ship& ship, int columns, int rows);
std::optional<Ship> centred_ship(const Ship& ship, int columns, int rows);

/// The twin of each compartment and wing whose twin's square is empty.
Layout missing_twins(const Ship& ship, Axis axis);

/// The columns of a mirrored half.
constexpr int mirrored_width(int half_width, bool shared) {
    return 2 * half_width - (shared ? 1 : 0);
}

/// A west half completed. With `shared`, the last column of its frame is the centre line.
Layout mirrored(const Ship& half, bool shared);

} // namespace starwright::grid
