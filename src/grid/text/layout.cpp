#include "grid/text/layout.hpp"

#include "grid/text/notation.hpp"

namespace starwright::grid {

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

std::optional<Layout> centred(const Ship& ship, int columns, int rows) {
    const std::optional<Ship> placed = centred_ship(ship, columns, rows);
    return placed ? std::optional(lay_out(*placed)) : std::nullopt;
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
