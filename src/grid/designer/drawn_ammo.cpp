#include "grid/designer/drawn_ammo.hpp"

#include "base/phrase.hpp"
#include "grid/model/part_names.hpp"
#include "messages/drawing.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace starwright::grid {
namespace {

int count_loose(const Needs& needs, Kind kind) {
    int count = 0;
    for (std::size_t index = 0; const Wish& wish : needs.body_parts) {
        count += wish.part.kind == kind ? needs.loose[index] : 0;
        ++index;
    }
    return count;
}

/// Sets or clears its square, on each side of the line that has it.
void mark_pin(const Draft& draft, const Pin& pin, std::array<Strips, 2>& sides, bool is_set) {
    for (const bool is_west : {false, true}) {
        if (pin.berth.is_west == is_west || draft.squares_in(pin.berth.lane) == 1) {
            Strip& strip = sides.at(is_west ? 1 : 0)[pin.berth.lane];
            strip = is_set ? strip | lane_bit(pin.berth.row) : strip & ~lane_bit(pin.berth.row);
        }
    }
}

/// The squares that bays could take, on one side of the line or the other.
int squares_in_reach(const Draft& draft, int lanes) {
    std::array<Strips, 2> open{};
    std::array<Strips, 2> reached{};
    for (int lane = 0; lane < lanes; ++lane) {
        const Strip ahead = (draft.burning[lane] & (0U - draft.burning[lane])) - 1;
        open[0][lane] = open[1][lane] = every_row & ~draft.closed[lane] & ahead;
    }
    int pinned = 0;
    for (const Pin& pin : draft.pins) {
        const bool feeds = pin.compartment.is(Kind::weapon) || pin.compartment.is(Kind::ammo);
        pinned += feeds && !(pin.lacks_facing() && pin.compartment.is(Kind::ammo)) ? 1 : 0;
        mark_pin(draft, pin, feeds ? reached : open, feeds);
    }
    for (std::array<Strips, 2> before{}; before != reached;) {
        before = reached;
        for (std::size_t side = 0; side < 2; ++side) {
            reached.at(side)[0] |= reached.at(1 - side)[0];
            reached.at(side) = flooded(reached.at(side), open.at(side));
        }
    }
    int squares = -pinned;
    for (int lane = 0; lane < lanes; ++lane) {
        squares += std::popcount(reached[0][lane]) +
                   (draft.squares_in(lane) == 2 ? std::popcount(reached[1][lane]) : 0);
    }
    return squares;
}

using Pinned = std::map<Square, const Compartment*>;

bool could_hold_weapon(const Needs& needs, Square square) {
    for (std::size_t index = 0; const Wish& wish : needs.body_parts) {
        if (needs.loose[index++] > 0 && wish.part.kind == Kind::weapon &&
            std::ranges::any_of(facings, [&](Facing way) {
                return wish.facing.value_or(way) == way && !needs.draft.first_filled(square, way);
            })) {
            return true;
        }
    }
    return false;
}

/// Whether a pinned part is a weapon, or a bay that does not lead back to `end`.
bool could_take_ammo(const Pinned& pinned, const Compartment* part, Square end) {
    while (part->is(Kind::ammo) && part->marked && pinned.contains(*part->output())) {
        part = pinned.at(*part->output());
    }
    return part->is(Kind::weapon) || (part->is(Kind::ammo) && part->output() != end);
}

/// Whether the bays that are still to be placed could lead from an open end to a weapon.
bool could_close(const Needs& needs, const Pinned& pinned, Square end) {
    const Draft& draft = needs.draft;
    std::set<Square> seen{end};
    std::vector<Square> ring{end};
    for (int bays = count_loose(needs, Kind::ammo); bays >= 0 && !ring.empty(); --bays) {
        for (const Square square : std::exchange(ring, {})) {
            const auto pin = pinned.find(square);
            if (pin == pinned.end() ? could_hold_weapon(needs, square)
                                    : could_take_ammo(pinned, pin->second, end)) {
                return true;
            }
            for (const Facing way : facings) {
                const Square next = square.next(way);
                if (pin == pinned.end() && draft.has_place(next) &&
                    !draft.is_in(draft.closed, next) && !draft.is_in(draft.burning, next) &&
                    seen.insert(next).second) {
                    ring.push_back(next);
                }
            }
        }
    }
    return false;
}

} // namespace

std::string starved_bay(const Needs& needs) {
    const bool is_armed = std::ranges::any_of(
        needs.body_parts, [](const Wish& wish) { return wish.part.kind == Kind::weapon; });
    Pinned pinned;
    for (const Pin& pin : needs.draft.pins) {
        pinned[pin.compartment.square] = &pin.compartment;
    }
    for (const auto& [square, bay] : pinned) {
        if (bay->is(Kind::ammo) && !is_armed) {
            return say(msg::drawing::no_weapon, capitalised(mention(*bay)));
        }
        if (bay->is(Kind::ammo) && bay->marked && !pinned.contains(*bay->output()) &&
            !could_close(needs, pinned, *bay->output())) {
            return say(msg::drawing::out_of_reach, capitalised(mention(*bay)),
                       bay->output()->name());
        }
    }
    return {};
}

Indexed<bool, most_lanes + 1> bays_within_reach(const Needs& needs) {
    Indexed<bool, most_lanes + 1> by_lanes{};
    const int weapons = count_loose(needs, Kind::weapon);
    const int bays = count_loose(needs, Kind::ammo);
    for (int lanes = (needs.draft.least_columns + 1) / 2; lanes <= most_lanes; ++lanes) {
        by_lanes[lanes] =
            std::ssize(needs.draft.open_ends) <= weapons + bays &&
            (weapons > 0 || bays == 0 || squares_in_reach(needs.draft, lanes) >= bays);
    }
    return by_lanes;
}

} // namespace starwright::grid
