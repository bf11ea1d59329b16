// The smallest change of boxes that brings a ship to a target.
#pragma once

#include "base/decimal.hpp"
#include "expstr/chart/rules.hpp"
#include "expstr/chart/stats.hpp"
#include "expstr/chart/tech.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace starwright::expstr {

struct Hull {
    Decimal strength;
    std::int64_t impulse;
    std::int64_t hwarp;
};

struct Refit {
    std::int64_t impulse; // boxes to add, negative to remove
    std::int64_t others;
    Decimal strength; // afterwards
    Stats stats;
};

/// The fewest boxes in all; in a tie, the fewest impulse boxes, then the larger ship. The target's
/// Turn Mode is met by a better one too. HWARP boxes stay, and no box is removed that is not there.
std::optional<Refit> refit(const Hull& hull, const Stats& target, const Tech& tech,
                           const Rules& rules);

/// What there is to choose from, when `refit` finds nothing.
struct Alternatives {
    const Tech* tech;            // the nearest level that has such a ship, in `rules`; or null
    std::vector<Fraction> costs; // the listed rows' Move Costs for the target's Size Class
};

Alternatives alternatives(const Hull& hull, const Stats& target, const Tech& tech,
                          const Rules& rules);

} // namespace starwright::expstr
