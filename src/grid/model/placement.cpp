#include "grid/model/placement.hpp"

namespace starwright::grid {

std::optional<Shift> shift_to_centre(Box extent, Box drawing, Box grid) {
    if (drawing.width > grid.width || drawing.height > grid.height) {
        return std::nullopt;
    }
    return Shift{std::clamp(grid.top + (grid.height - extent.height) / 2 - extent.top,
                            grid.top - drawing.top, grid.bottom() - drawing.bottom()),
                 std::clamp(grid.left + (grid.width - extent.width) / 2 - extent.left,
                            grid.left - drawing.left, grid.right() - drawing.right())};
}

bool is_off_centre(const Ship& ship) {
    const std::optional<Shift> shift =
        shift_to_centre(ship.extent(), ship.drawing(), {1, 1, game_grid_side, game_grid_side});
    return shift && (shift->south != 0 || shift->east != 0);
}

std::optional<Ship> centred_ship(const Ship& ship, int columns, int rows) {
    const Box grid{1, 1, rows, columns};
    const std::optional<Shift> shift = shift_to_centre(ship.extent(), ship.drawing(), grid);
    if (!shift) {
        return std::nullopt;
    }
    std::vector<Compartment> compartments(ship.compartments().begin(), ship.compartments().end());
    for (Compartment& compartment : compartments) {
        compartment.square = shift->of(compartment.square);
    }
    std::vector<Square> wings(ship.wings().begin(), ship.wings().end());
    for (Square& wing : wings) {
        wing = shift->of(wing);
    }
    return Ship(grid, std::move(compartments), std::move(wings));
}

} // namespace starwright::grid
