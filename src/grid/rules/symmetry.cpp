#include "grid/rules/symmetry.hpp"

#include <cstdlib>
#include <utility>
#include <vector>

namespace starwright::grid {

Axis line_of_symmetry(const Ship& ship) {
    const Box extent = ship.extent();
    const std::span<const Compartment> all = ship.compartments();
    // Any two compartments in one row are twins about exactly one line.
    std::vector<int> twinned(static_cast<std::size_t>(2 * extent.width));
    for (std::size_t west = 0; west < all.size(); ++west) {
        for (std::size_t east = west;
             east < all.size() && all[east].square.row == all[west].square.row; ++east) {
            const int line = all[west].square.column + all[east].square.column - 2 * extent.left;
            twinned[static_cast<std::size_t>(line)] += east == west ? 1 : 2;
        }
    }
    const auto merit = [&](int line) {
        return std::pair(twinned[static_cast<std::size_t>(line)],
                         -std::abs(line - (extent.width - 1)));
    };
    int best = 0;
    for (int line = 1; line < std::ssize(twinned); ++line) {
        best = merit(line) > merit(best) ? line : best;
    }
    return {best + 2 * extent.left};
}

} // namespace starwright::grid
