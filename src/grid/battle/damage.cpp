#include "grid/battle/damage.hpp"

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "grid/model/stats.hpp"
#include "grid/rules/chains.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

Strike strike_on(const Ship& ship, const Hit& hit) {
    using Outcome = Strike::Outcome;
    if (!hit.square) {
        return {hit, Outcome::unreadable};
    }
    const Compartment* target = ship.at(*hit.square);
    if (target == nullptr) {
        return {hit, ship.has_wing(*hit.square) ? Outcome::wing : Outcome::miss};
    }
    return {hit, target->destroyed ? Outcome::repeat : Outcome::destroyed, target->part};
}

} // namespace

std::vector<Hit> read_hits(std::string_view list) {
    std::vector<Hit> hits;
    for (const std::string_view word : split_words(list, " \t\n,;")) {
        hits.push_back({std::string(word), read_square_name(word)});
    }
    return hits;
}

Ship damaged(Ship ship, std::span<const Hit> hits) {
    for (const Hit& hit : hits) {
        if (!hit.square) {
            throw Refused<Hit>(hit);
        }
        ship.set_destroyed(*hit.square, true);
    }
    return ship;
}

std::vector<Strike> strikes_of(Ship ship, std::span<const Hit> hits) {
    std::vector<Strike> strikes;
    for (const Hit& hit : hits) {
        strikes.push_back(strike_on(ship, hit));
        if (hit.square) {
            ship.set_destroyed(*hit.square, true);
        }
    }
    return strikes;
}

Status status_of(const Ship& ship, const Rules& rules) {
    if (stats_of(ship, rules).out_of_action) {
        return Status::out_of_action;
    }
    return ship.wrecks() > 0 ? Status::damaged : Status::intact;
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
