#include "grid/advice/weak_spots.hpp"

#include "grid/model/chains.hpp"
#include "grid/model/stats.hpp"

namespace starwright::grid {
namespace {

std::optional<std::vector<std::int64_t>> movement_lost(Ship ship, const Rules& rules) {
    const Stats before = stats_of(ship, rules);
    if (!before.movement) {
        return std::nullopt;
    }
    // Measuring the whole ship after every hit would take time as the square of its size.
    const std::vector<std::int64_t> thrust_lost = thrust_lost_with(ship);
    const auto movement_without = [&](const Compartment& target) -> std::int64_t {
        if (before.out_of_action || target.is(Kind::bridge)) {
            return 0;
        }
        Counts after = before.counts;
        after.thrust -= thrust_lost[ship.index_of(target)];
        after.compartments -= rules.wrecks == Wrecks::gone ? 1 : 0;
        if (rules.wrecks == Wrecks::gone && target.square.row == before.widest_row) {
            ship.set_destroyed(target.square, true);
            after.width = stats_of(ship, rules).counts.width;
            ship.set_destroyed(target.square, false);
        }
        return after.movement(rules).value_or(0);
    };
    std::vector<std::int64_t> losses;
    for (const Compartment& target : ship.compartments()) {
        losses.push_back(target.destroyed ? 0 : *before.movement - movement_without(target));
    }
    return losses;
}

/// A bay takes with it all that feed through it, and a weapon all its bays.
std::vector<std::int64_t> shots_lost(const Ship& ship) {
    std::vector<std::int64_t> losses(ship.compartments().size());
    for (const Compartment& weapon : ship.compartments()) {
        if (!weapon.is(Kind::weapon)) {
            continue;
        }
        const std::vector<const Compartment*> nearest_first = bays_feeding(ship, weapon);
        for (auto bay = nearest_first.rbegin(); bay != nearest_first.rend(); ++bay) {
            std::int64_t& own = losses[ship.index_of(**bay)];
            own += (*bay)->part.figures.shots;
            losses[ship.index_of(*ship.at((*bay)->output().value()))] += own;
        }
    }
    return losses;
}

} // namespace

std::optional<std::vector<std::int64_t>> weak_spots(const Ship& ship, const Rules& rules,
                                                    Loss loss) {
    if (loss == Loss::movement) {
        return movement_lost(ship, rules);
    }
    if (loss == Loss::shots) {
        return shots_lost(ship);
    }
    std::vector<std::int64_t> losses;
    for (const Compartment& target : ship.compartments()) {
        const Figures& gives = target.part.figures;
        const std::int64_t figure = loss == Loss::regen ? gives.regen : gives.energy;
        losses.push_back(target.destroyed ? 0 : figure);
    }
    return losses;
}

} // namespace starwright::grid
