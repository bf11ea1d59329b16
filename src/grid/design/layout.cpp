#include "grid/design/layout.hpp"

#include "grid/rules/symmetry.hpp"
#include "grid/text/notation.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

Square shifted(Square square, int south, int east) {
    return {square.row + south, square.column + east};
}

Layout lay_out(const Ship& ship, int south, int east) {
    Layout layout;
    for (const Compartment& compartment : ship.compartments()) {
        layout[shifted(compartment.square, south, east)] = spell(compartment);
    }
    for (const Square wing : ship.wings()) {
        layout[shifted(wing, south, east)] = wing_mark;
    }
    return layout;
}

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

std::optional<Layout> centred(const Ship& ship, int columns, int rows) {
    const Box extent = ship.extent();
    const Box drawing = ship.drawing();
    if (drawing.width > columns || drawing.height > rows) {
        return std::nullopt;
    }
    const int south = std::clamp(1 + (rows - extent.height) / 2 - extent.top, 1 - drawing.top,
                                 rows - drawing.bottom());
    const int east = std::clamp(1 + (columns - extent.width) / 2 - extent.left, 1 - drawing.left,
                                columns - drawing.right());
    return lay_out(ship, south, east);
}

Layout mirrored(const Ship& half, bool shared) {
    const int south = 1 - half.frame().top;
    const int east = 1 - half.frame().left;
    const Axis axis{1 + mirrored_width(half.frame().width, shared)};
    // A square on the centre line is its own twin, and `try_emplace` leaves it as drawn.
    Layout layout = lay_out(half, south, east);
    for (const Compartment& compartment : half.compartments()) {
        layout.try_emplace(axis.twin(shifted(compartment.square, south, east)),
                           spell(twin_of(compartment)));
    }
    for (const Square wing : half.wings()) {
        layout.try_emplace(axis.twin(shifted(wing, south, east)), wing_mark);
    }
    return layout;
}

} // namespace starwright::grid
