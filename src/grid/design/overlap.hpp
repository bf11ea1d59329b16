// Laying one ship over another, to see what was changed.
#pragma once

#include "grid/model/ship.hpp"

namespace starwright::grid {

struct Shift {
    int rows = 0;
    int columns = 0;

    [[nodiscard]] constexpr Square of(Square square) const {
        return {square.row + rows, square.column + columns};
    }
};

/// The move of `other` that puts the most of its parts on the same parts of `ship`. Of equals, the
/// one that brings their middles nearest. Neither ship may be empty.
Shift best_overlap(const Ship& ship, const Ship& other);

} // namespace starwright::grid
