#include "grid/model/ship.hpp"

#include "messages/part.hpp"

#include <algorithm>
#include <utility>

namespace starwright::grid {
namespace {

/// Whether a line that has reached this square has not yet passed the box.
bool is_heading_for(Box box, Square at, Facing facing) {
    const std::array has_passed{at.row<box.top, at.column> box.right(), at.row > box.bottom(),
                                at.column < box.left};
    return !has_passed.at(static_cast<std::size_t>(facing));
}

} // namespace

Ship::Ship(Box frame, std::vector<Compartment> compartments, std::vector<Square> wings)
    : frame_(frame), compartments_(std::move(compartments)), wings_(std::move(wings)) {
    if (!std::ranges::is_sorted(compartments_, {}, &Compartment::square)) {
        std::ranges::sort(compartments_, {}, &Compartment::square);
    }
    std::ranges::sort(wings_);
    if (size() > most_compartments) {
        throw Fault(msg::part::too_many_compartments, most_compartments,
                    compartments_[most_compartments].square.name());
    }
    for (const Compartment& compartment : compartments_) {
        extent_ = extent_.with(compartment.square);
    }
    drawing_ = extent_;
    for (const Square wing : wings_) {
        drawing_ = drawing_.with(wing);
    }
    if (std::max(drawing_.width, drawing_.height) > most_squares_across) {
        throw Fault(msg::part::drawing_too_large, Square{drawing_.top, drawing_.left}.name(),
                    Square{drawing_.bottom(), drawing_.right()}.name(), drawing_.width,
                    drawing_.height, most_squares_across);
    }
    index_.assign(static_cast<std::size_t>(extent_.width) *
                      static_cast<std::size_t>(extent_.height),
                  nothing);
    for (const Compartment& compartment : compartments_) {
        index_[slot(compartment.square)] = static_cast<std::int16_t>(index_of(compartment));
    }
}

const Compartment* Ship::first_in_line(Square from, Facing facing) const {
    do {
        from = from.next(facing);
    } while (at(from) == nullptr && is_heading_for(extent_, from, facing));
    return at(from);
}

bool Ship::has_wing(Square square) const {
    return std::ranges::binary_search(wings_, square);
}

int Ship::wrecks() const {
    return static_cast<int>(std::ranges::count(compartments_, true, &Compartment::destroyed));
}

void Ship::set_destroyed(Square square, bool destroyed) {
    if (const Compartment* found = at(square)) {
        compartments_[index_of(*found)].destroyed = destroyed;
    }
}

Ship Ship::as_built() const {
    Ship built = *this;
    for (Compartment& compartment : built.compartments_) {
        compartment.destroyed = false;
    }
    return built;
}

} // namespace starwright::grid
