#include "grid/advice/measures.hpp"

#include <cstdlib>
#include <utility>

namespace starwright::grid {

Shift best_overlap(const Ship& ship, const Ship& other) {
    const Box fixed = ship.extent();
    const Box moving = other.extent();
    // Each square of this box stands for a shift under which the two extents meet.
    const Box shifts{fixed.top - moving.bottom(), fixed.left - moving.right(),
                     fixed.height + moving.height - 1, fixed.width + moving.width - 1};
    std::vector<int> matches(static_cast<std::size_t>(shifts.height) *
                             static_cast<std::size_t>(shifts.width));
    const auto matches_at = [&](int rows, int columns) -> int& {
        const int place = (rows - shifts.top) * shifts.width + columns - shifts.left;
        return matches.at(static_cast<std::size_t>(place));
    };
    for (const Compartment& one : ship.compartments()) {
        for (const Compartment& two : other.compartments()) {
            if (one.is(two.part.kind) && one.facing() == two.facing()) {
                ++matches_at(one.square.row - two.square.row,
                             one.square.column - two.square.column);
            }
        }
    }
    const auto merit = [&](Shift shift) {
        const int apart = std::abs(2 * shift.south - shifts.top - shifts.bottom()) +
                          std::abs(2 * shift.east - shifts.left - shifts.right());
        return std::pair(matches_at(shift.south, shift.east), -apart);
    };
    Shift best{shifts.top, shifts.left};
    for (int rows = shifts.top; rows <= shifts.bottom(); ++rows) {
        for (int columns = shifts.left; columns <= shifts.right(); ++columns) {
            if (merit({rows, columns}) > merit(best)) {
                best = {rows, columns};
            }
        }
    }
    return best;
}

} // namespace starwright::grid
