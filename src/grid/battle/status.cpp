#include "grid/battle/status.hpp"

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

std::optional<std::int64_t> shots_left(const Ledger& ledger) {
    std::optional<std::int64_t> shots;
    for (const Compartment& weapon : ledger.ship().compartments()) {
        if (ledger.needs_ammo(weapon)) {
            shots = shots.value_or(0) + ledger.shots(weapon);
        }
    }
    return shots;
}

} // namespace starwright::grid
