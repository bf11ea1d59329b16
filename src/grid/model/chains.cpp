#include "grid/model/chains.hpp"

#include <algorithm>
#include <array>

namespace starwright::grid {

bool is_chained(const Ship& ship, const Compartment& compartment) {
    return compartment.is(Kind::thruster) &&
           ship.has(Kind::thruster, compartment.square.next(Facing::south));
}

std::vector<const Compartment*> working_thrusters(const Ship& ship) {
    std::vector<const Compartment*> working;
    working.reserve(ship.compartments().size());
    // Going north, this says for each column whether the last thruster met gives thrust.
    std::array<bool, most_squares_across> last_works{};
    const std::span<const Compartment> all = ship.compartments();
    for (auto link = all.rbegin(); link != all.rend(); ++link) {
        if (link->is(Kind::thruster)) {
            bool& works =
                last_works.at(static_cast<std::size_t>(link->square.column - ship.extent().left));
            works = !link->destroyed && (works || !is_chained(ship, *link));
            if (works) {
                working.push_back(&*link);
            }
        }
    }
    std::ranges::reverse(working);
    return working;
}

std::vector<std::int64_t> thrust_lost_with(const Ship& ship) {
    std::vector<std::int64_t> lost(ship.compartments().size());
    for (const Compartment* link : working_thrusters(ship)) {
        const Compartment* north = ship.at(link->square.next(Facing::north));
        lost[ship.index_of(*link)] =
            link->part.figures.thrust + (north != nullptr ? lost[ship.index_of(*north)] : 0);
    }
    return lost;
}

std::vector<const Compartment*> bays_feeding(const Ship& ship, const Compartment& weapon) {
    // This walks back from the weapon. A bay has one output, so it is met at most once, and a
    // loop, which has no way out to a weapon, is never entered.
    std::vector<const Compartment*> bays;
    const auto add_inputs = [&](Square square) {
        for (const Compartment* bay : ship.around(square)) {
            if (bay != nullptr && bay->is(Kind::ammo) && !bay->destroyed &&
                bay->output() == square) {
                bays.push_back(bay);
            }
        }
    };
    if (!weapon.destroyed) {
        add_inputs(weapon.square);
    }
    std::size_t done = 0;
    while (done < bays.size()) {
        add_inputs(bays[done++]->square);
    }
    return bays;
}

std::int64_t shots_of(const Ship& ship, const Compartment& weapon) {
    std::int64_t shots = 0;
    for (const Compartment* bay : bays_feeding(ship, weapon)) {
        shots += bay->part.figures.shots;
    }
    return shots;
}

} // namespace starwright::grid
