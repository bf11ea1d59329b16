#include "grid/advice/drawing.hpp"

#include "grid/text/notation.hpp"

namespace starwright::grid {
namespace {

int merit_of_facing(const Ship& ship, const Part& part, Square square, Facing way) {
    const Square output = square.next(way);
    const Compartment* ahead = ship.at(output);
    if (part.kind == Kind::ammo) {
        const bool is_onward_bay =
            ahead != nullptr && ahead->is(Kind::ammo) && ahead->output() != square;
        return ship.has(Kind::weapon, output) ? 2 : static_cast<int>(is_onward_bay);
    }
    const bool is_shared = std::ranges::any_of(ship.around(output), [&](const Compartment* other) {
        return other != nullptr && other->square != square && other->output() == output;
    });
    return ship.first_in_line(square, way) != nullptr ? 0 : 2 - static_cast<int>(is_shared);
}

} // namespace

Ship changed_ship(const Ship& ship, const Changes& changes, const Parts& parts) {
    std::vector<Compartment> all;
    std::vector<Square> wings;
    std::ranges::copy_if(ship.compartments(), std::back_inserter(all),
                         [&](const Compartment& each) { return !changes.contains(each.square); });
    std::ranges::copy_if(ship.wings(), std::back_inserter(wings),
                         [&](Square wing) { return !changes.contains(wing); });
    for (const auto& [square, text] : changes) {
        if (const std::optional<Compartment> read = read_compartment(text, parts)) {
            all.emplace_back(*read).square = square;
        } else if (text == wing_mark) {
            wings.push_back(square);
        }
    }
    std::ranges::sort(all, {}, &Compartment::square);
    std::ranges::sort(wings);
    return {ship.frame(), std::move(all), std::move(wings)};
}

std::optional<Facing> sensible_facing(const Ship& ship, const Part& part, Square square) {
    if (!part.has_facing() || part.kind == Kind::thruster) {
        return part.has_facing() ? std::optional(Facing::south) : std::nullopt;
    }
    const Box extent = ship.extent();
    const bool is_in_the_west = ship.size() > 0 && 2 * square.column < extent.left + extent.right();
    const Facing outwards = is_in_the_west ? Facing::west : Facing::east;
    const Facing inwards = is_in_the_west ? Facing::east : Facing::west;
    return std::ranges::max(std::array{Facing::north, outwards, Facing::south, inwards}, {},
                            [&](Facing way) { return merit_of_facing(ship, part, square, way); });
}

Axis drawing_axis(const Ship& ship) {
    const Axis axis = line_of_symmetry(ship);
    const auto lone = std::ranges::count_if(ship.compartments(), [&](const Compartment& each) {
        return ship.at(axis.twin(each.square)) == nullptr;
    });
    const auto bridge = std::ranges::find_if(
        ship.compartments(), [](const Compartment& each) { return each.is(Kind::bridge); });
    const bool is_half_drawn = bridge != ship.compartments().end() &&
                               4 * lone > std::ssize(ship.compartments()) &&
                               (bridge->square.column == ship.extent().left ||
                                bridge->square.column == ship.extent().right());
    return is_half_drawn ? Axis{2 * bridge->square.column} : axis;
}

Changes with_twins(const Ship& ship, Changes changes, Axis axis, const Parts& parts) {
    Changes twins;
    for (const auto& [square, text] : changes) {
        const Square twin = axis.twin(square);
        const std::optional<Compartment> read = read_compartment(text, parts);
        const bool is_bridge = read && read->is(Kind::bridge);
        if (!ship.has(Kind::bridge, twin) && !(is_bridge && ship.at(twin) != nullptr)) {
            twins[twin] = read ? spell(twin_of(*read)) : text;
        }
    }
    changes.merge(twins);
    return changes;
}

} // namespace starwright::grid
