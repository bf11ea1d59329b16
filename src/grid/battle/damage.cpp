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

} // namespace starwright::grid
