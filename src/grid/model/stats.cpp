#include "grid/model/stats.hpp"

#include "grid/model/chains.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

/// Counts the compartments that drag, and measures the widest row of them.
void measure(const Ship& ship, const Rules& rules, Stats& stats) {
    Square first{0, 0};
    int in_row = 0;
    for (const Compartment& compartment : ship.compartments()) {
        if (compartment.destroyed && rules.wrecks == Wrecks::gone) {
            continue;
        }
        if (compartment.square.row != first.row) {
            first = compartment.square;
            in_row = 0;
        }
        ++in_row;
        ++stats.counts.compartments;
        const int span = compartment.square.column - first.column + 1;
        const int width = rules.counts_width() ? in_row : span;
        if (width > stats.counts.width) {
            stats.counts.width = width;
            stats.widest_row = first.row;
            stats.widest_is_solid = span == in_row;
        }
    }
}

} // namespace

std::optional<std::int64_t> Counts::drag(const Rules& rules) const {
    const std::optional<std::int64_t> penalty = rules.penalty(width);
    return penalty ? std::optional(compartments + *penalty) : std::nullopt;
}

std::optional<std::int64_t> Counts::movement(const Rules& rules) const {
    const std::optional<std::int64_t> divisor = drag(rules);
    if (!divisor) {
        return std::nullopt;
    }
    return *divisor == 0 ? 0 : std::min(thrust / *divisor, rules.cap);
}

Stats stats_of(const Ship& ship, const Rules& rules) {
    Stats stats;
    measure(ship, rules, stats);
    for (const Compartment& compartment : ship.compartments()) {
        if (compartment.destroyed) {
            stats.out_of_action = stats.out_of_action || compartment.is(Kind::bridge);
        } else {
            stats.regen += compartment.part.figures.regen;
            stats.energy += compartment.part.figures.energy;
        }
    }
    for (const Compartment* thruster : working_thrusters(ship)) {
        ++stats.thrusters;
        stats.counts.thrust += thruster->part.figures.thrust;
    }
    stats.drag = stats.counts.drag(rules);
    stats.movement = stats.out_of_action ? 0 : stats.counts.movement(rules);
    return stats;
}

Stats stats_by_other_width(const Ship& ship, Rules rules) {
    rules.width = rules.counts_width() ? WidthReading::span : WidthReading::count;
    return stats_of(ship, rules);
}

int count_intact(const Ship& ship, const Part& part) {
    return static_cast<int>(std::ranges::count_if(ship.compartments(), [&](const Compartment& c) {
        return !c.destroyed && (part.is_built_in() ? c.is(part.kind) : c.part.code == part.code);
    }));
}

std::optional<std::int64_t> thrusters_for(std::int64_t movement, std::int64_t others,
                                          std::int64_t width, const Rules& rules) {
    const std::optional<std::int64_t> drag = Counts{0, others, width}.drag(rules);
    if (!drag || movement > rules.cap) {
        return std::nullopt;
    }
    if (movement == 0) {
        return 0;
    }
    // Each thruster must first pay for its own drag, which costs `movement` Thrust.
    const std::int64_t spare_thrust = rules.parts.of(Kind::thruster).figures.thrust - movement;
    if (spare_thrust <= 0) {
        return std::nullopt;
    }
    const std::int64_t fewest = (movement * *drag + spare_thrust - 1) / spare_thrust;
    return width % 2 == 0 && !rules.counts_width() ? fewest + fewest % 2 : fewest;
}

} // namespace starwright::grid
