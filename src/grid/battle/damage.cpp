#include "grid/battle/damage.hpp"

#include "grid/model/stats.hpp"
#include "grid/rules/chains.hpp"

#include <algorithm>

namespace starwright::grid {

Status status_of(const Ledger& ledger) {
    if (ledger.gauges().out_of_action) {
        return Status::out_of_action;
    }
    const auto is_hurt = [&](const Compartment& compartment) {
        return compartment.destroyed || ledger.hits_taken(compartment) > 0;
    };
    return std::ranges::any_of(ledger.ship().compartments(), is_hurt) ? Status::damaged
                                                                      : Status::intact;
}

std::optional<std::vector<std::int64_t>> weak_spots(Ship ship, const Rules& rules) {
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

} // namespace starwright::grid
