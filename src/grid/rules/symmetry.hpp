#pragma once

#include "grid/model/ship.hpp"

namespace starwright::grid {

/// A north-south line, through a column or between two.
struct Axis {
    int column_sum; // of any square and its twin

    [[nodiscard]] constexpr bool runs_through_squares() const { return column_sum % 2 == 0; }

    [[nodiscard]] constexpr Square twin(Square square) const {
        return {square.row, column_sum - square.column};
    }
};

/// The line that leaves the fewest compartments without a twin, so that one stray square is blamed
/// and not half the ship. Of equals, the nearest to the middle of the ship, then the western.
Axis line_of_symmetry(const Ship& ship);

} // namespace starwright::grid
