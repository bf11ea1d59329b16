#include "grid/advice/edited_ship.hpp"

#include <algorithm>

namespace starwright::grid {

EditedShip::EditedShip(const Ship& ship, const Rules& rules)
    : ship_(&ship), rules_(&rules), thruster_(rules.parts.of(Kind::thruster)) {}

const Compartment* EditedShip::at(Square square) const {
    const auto changed = changes_.find(square);
    if (changed == changes_.end()) {
        return ship_->at(square);
    }
    return changed->second ? &*changed->second : nullptr;
}

bool EditedShip::is_output(Square square, bool of_bays_only) const {
    return std::ranges::any_of(facings, [&](Facing side) {
        const Compartment* beside = at(square.next(side));
        return beside != nullptr && beside->output() == square &&
               (!of_bays_only || beside->is(Kind::ammo));
    });
}

bool EditedShip::has_clear_exhaust(Square square) const {
    Square behind = square.next(Facing::south);
    for (const Facing side : {Facing::east, Facing::south, Facing::west}) {
        const Compartment* beside = at(behind.next(side));
        if (beside != nullptr && beside->output() == behind) {
            return false;
        }
    }
    if (at(behind) != nullptr) {
        return at(behind)->is(Kind::thruster);
    }
    while (behind.row <= ship_->extent().bottom() && at(behind) == nullptr) {
        ++behind.row;
    }
    return at(behind) == nullptr;
}

bool EditedShip::can_add_thruster(Square square, std::int64_t width) const {
    const Box extent = ship_->extent();
    const Compartment* ahead = at(square.next(Facing::north));
    if (ahead == nullptr || at(square) != nullptr || ship_->has_wing(square) ||
        square.row > last_square.row ||
        ship_->drawing().with(square).height > most_squares_across || !has_clear_exhaust(square) ||
        (ahead->facing() == Facing::south && ahead->part.needs_clear_line() &&
         !ahead->is(Kind::thruster))) {
        return false;
    }
    Box span = Box().with(square);
    int in_row = 1;
    for (int column = extent.left; column <= extent.right(); ++column) {
        if (const Compartment* other = at({square.row, column})) {
            const Facing towards = column < square.column ? Facing::east : Facing::west;
            if (other->part.needs_clear_line() && other->facing() == towards) {
                return false;
            }
            span = span.with(other->square);
            ++in_row;
        }
    }
    return (rules_->counts_width() ? in_row : span.width) <= width;
}

bool EditedShip::can_make_thruster(Square square) const {
    return !is_output(square, true) && has_clear_exhaust(square);
}

/// Its neighbours stay joined if they are so through the eight squares around it.
bool EditedShip::can_remove(Square square) const {
    int neighbours = 0;
    int corners = 0;
    for (std::size_t turn = 0; turn < facings.size(); ++turn) {
        const Facing next = facings.at((turn + 1) % facings.size());
        const Square side = square.next(facings.at(turn));
        if (at(side) != nullptr) {
            ++neighbours;
            corners += at(side.next(next)) != nullptr && at(square.next(next)) != nullptr ? 1 : 0;
        }
    }
    return neighbours - corners <= 1 && !is_output(square, true);
}

void EditedShip::put_thruster(Square square) {
    changes_[square] = Compartment{square, thruster_, Facing::south};
}

void EditedShip::remove(Square square) {
    changes_[square].reset();
}

Ship EditedShip::ship() const {
    std::vector<Compartment> all;
    all.reserve(ship_->compartments().size() + changes_.size());
    auto change = changes_.begin();
    const auto take_changes_up_to = [&](Square last) {
        bool replaced = false;
        for (; change != changes_.end() && change->first <= last; ++change) {
            replaced = change->first == last;
            if (change->second) {
                all.push_back(*change->second);
            }
        }
        return replaced;
    };
    for (const Compartment& compartment : ship_->compartments()) {
        if (!take_changes_up_to(compartment.square)) {
            all.push_back(compartment);
        }
    }
    take_changes_up_to(last_square);
    return {ship_->frame(), std::move(all), {ship_->wings().begin(), ship_->wings().end()}};
}

} // namespace starwright::grid
