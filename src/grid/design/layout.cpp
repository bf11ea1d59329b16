#include "grid/design/layout.hpp"

#include "grid/text/notation.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

Compartment twin_of(Compartment compartment) {
    if (compartment.is(Kind::bridge)) { // A ship may have only one.
        compartment.part = Part::of(Kind::hull);
        compartment.marked.reset();
    } else if (compartment.marked == Facing::east) {
        compartment.marked = Facing::west;
    } else if (compartment.marked == Facing::west) {
        compartment.marked = Facing::east;
    }
    return compartment;
}

} // namespace

Layout lay_out(const Ship& ship, Shift shift) {
    Layout layout;
    for (const Compartment& compartment : ship.compartments()) {
        layout[shift.of(compartment.square)] = spell(compartment);
    }
    for (const Square wing : ship.wings()) {
        layout[shift.of(wing)] = wing_mark;
    }
    return layout;
}

std::optional<Shift> shift_to_centre(Box extent, Box drawing, Box grid) {
    if (drawing.width > grid.width || drawing.height > grid.height) {
        return std::nullopt;
    }
    return Shift{std::clamp(grid.top + (grid.height - extent.height) / 2 - extent.top,
                            grid.top - drawing.top, grid.bottom() - drawing.bottom()),
                 std::clamp(grid.left + (grid.width - extent.width) / 2 - extent.left,
                            grid.left - drawing.left, grid.right() - drawing.right())};
}

std::optional<Layout> centred(const Ship& ship, int columns, int rows) {
    const std::optional<Ship> placed = centred_ship(ship, columns, rows);
    return placed ? std::optional(lay_out(*placed)) : std::nullopt;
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

Layout missing_twins(const Ship& ship, Axis axis) {
    const Layout drawn = lay_out(ship);
    Layout twins;
    for (const auto& [square, text] : drawn) {
        // A square on the line is its own twin.
        if (!drawn.contains(axis.twin(square))) {
            const Compartment* compartment = ship.at(square);
            twins[axis.twin(square)] = compartment != nullptr ? spell(twin_of(*compartment)) : text;
        }
    }
    return twins;
}

Layout mirrored(const Ship& half, bool shared) {
    const Box frame = half.frame();
    const Shift shift{1 - frame.top, 1 - frame.left};
    const Axis axis{2 * frame.left - 1 + mirrored_width(frame.width, shared)};
    Layout layout = lay_out(half, shift);
    for (const auto& [square, text] : missing_twins(half, axis)) {
        layout[shift.of(square)] = text;
    }
    return layout;
}

} // namespace starwright::grid
