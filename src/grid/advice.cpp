#include "grid/advice.hpp"

#include "grid/legality.hpp"
#include "grid/stats.hpp"
#include "grid/symmetry.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace starwright::grid {
namespace {

struct Goal {
    const Ship& ship; // as built
    const Rules& rules;
    Counts now;
    Axis axis;
    std::int64_t movement;

    [[nodiscard]] std::int64_t size_limit() const {
        return std::min<std::int64_t>(rules.max.value_or(most_compartments), most_compartments);
    }

    [[nodiscard]] std::optional<Way> way(Change change, std::int64_t amount, Counts after) const {
        const std::optional<std::int64_t> reached = after.movement(rules);
        return reached && *reached >= movement ? std::optional(Way{change, amount, *reached})
                                               : std::nullopt;
    }
};

bool is_spare(const Compartment& compartment) {
    return !compartment.is(Kind::thruster) && !compartment.is(Kind::bridge);
}

/// Each number of spare compartments that can be changed with the ship still symmetrical, from the
/// least up. Those on the centre line go singly, and the others in pairs.
std::vector<std::int64_t> changeable_amounts(const Goal& goal, const std::set<Square>& kept) {
    const auto can_change = [&](const Compartment& c) {
        return is_spare(c) && !kept.contains(c.square);
    };
    std::int64_t singles = 0;
    std::int64_t paired = 0;
    for (const Compartment& compartment : goal.ship.compartments()) {
        const Compartment* twin = goal.ship.at(goal.axis.twin(compartment.square));
        if (can_change(compartment) && (twin == nullptr || can_change(*twin))) {
            ++(twin == nullptr || twin == &compartment ? singles : paired);
        }
    }
    std::vector<std::int64_t> amounts;
    const std::int64_t step = singles > 0 ? 1 : 2;
    for (std::int64_t amount = step; amount <= singles + paired; amount += step) {
        amounts.push_back(amount);
    }
    return amounts;
}

/// Compartments that are enough to keep the ship at its width, as few of them spare as can be.
std::set<Square> width_holders(const Goal& goal) {
    std::map<int, std::set<Square>> rows;
    for (const Compartment& compartment : goal.ship.compartments()) {
        rows[compartment.square.row].insert(compartment.square);
    }
    const auto spares = [&](const std::set<Square>& squares) {
        return std::ranges::count_if(squares, [&](Square s) { return is_spare(*goal.ship.at(s)); });
    };
    std::set<Square> best;
    for (auto& [number, row] : rows) {
        std::int64_t width = std::ssize(row);
        if (!goal.rules.counts_width()) {
            row = {*row.begin(), *row.rbegin()};
            width = row.rbegin()->column - row.begin()->column + 1;
        }
        if (width == goal.now.width && (best.empty() || spares(row) < spares(best))) {
            best = row;
        }
    }
    return best;
}

/// How much is wrong with a design, leaving out the warnings that follow from its Movement.
std::size_t faults(const Ship& ship, const Rules& rules) {
    std::size_t count = 0;
    for (const Finding& finding : inspect_design(ship, rules)) {
        if (finding.severity == Severity::error || finding.code == Code::detached) {
            count += std::max<std::size_t>(finding.squares.size(), 1);
        }
    }
    return count;
}

bool takes_thrusters(const Goal& goal, const std::vector<Square>& squares, std::size_t faults_now) {
    std::vector<Compartment> all(goal.ship.compartments().begin(), goal.ship.compartments().end());
    Box drawing = goal.ship.drawing();
    for (const Square square : squares) {
        all.push_back({square, Part::of(Kind::thruster), Facing::south});
        drawing = drawing.with(square);
        if (drawing.height > most_squares_across || goal.ship.has_wing(square)) {
            return false;
        }
    }
    const Ship changed(drawing, std::move(all));
    return stats_of(changed, goal.rules).counts.width == goal.now.width &&
           faults(changed, goal.rules) <= faults_now;
}

/// Squares for `count` more thrusters that break no rule: a chain behind one column and its twin,
/// with an odd one on the centre line. Empty if there are none of that shape.
std::vector<Square> place_thrusters(const Goal& goal, int count) {
    std::map<int, Square> sterns; // the southernmost compartment of each column
    for (const Compartment& compartment : goal.ship.compartments()) {
        sterns[compartment.square.column] = compartment.square;
    }
    const int centre = goal.axis.runs_through_squares() ? goal.axis.column_sum / 2 : 0;
    std::vector<Square> choices;
    for (const auto& [column, stern] : sterns) {
        const Square twin = goal.axis.twin(stern);
        const bool has_twin = sterns.contains(twin.column) && sterns.at(twin.column) == twin;
        if (column == centre ||
            (column < twin.column && has_twin && (count % 2 == 0 || sterns.contains(centre)))) {
            choices.push_back(stern);
        }
    }
    // Chains that exist come first, and then the columns that reach furthest south.
    std::ranges::stable_sort(choices, std::greater(), [&](Square stern) {
        return std::pair(goal.ship.has(Kind::thruster, stern), stern.row);
    });
    const std::size_t faults_now = faults(goal.ship, goal.rules);
    for (const Square stern : choices) {
        std::vector<Square> squares;
        const auto chain = [&squares](Square from, int length) {
            for (int i = 1; i <= length; ++i) {
                squares.push_back({from.row + i, from.column});
            }
        };
        if (stern.column == centre) {
            chain(stern, count);
        } else {
            chain(stern, count / 2);
            chain(goal.axis.twin(stern), count / 2);
            if (count % 2 == 1) {
                chain(sterns.at(centre), 1);
            }
        }
        if (takes_thrusters(goal, squares, faults_now)) {
            std::ranges::sort(squares);
            return squares;
        }
    }
    return {};
}

std::optional<Way> add_thrusters(const Goal& goal) {
    const Counts& now = goal.now;
    const std::optional<std::int64_t> total =
        fewest_thrusters(goal.movement, now.compartments - now.thrusters, now.width, goal.rules);
    if (!total) {
        return std::nullopt;
    }
    const auto adding = [&](std::int64_t count) -> std::optional<Way> {
        if (now.compartments + count > goal.size_limit()) {
            return std::nullopt;
        }
        std::optional<Way> way =
            goal.way(Change::add_thrusters, count,
                     {now.thrusters + count, now.compartments + count, now.width});
        way.value().squares = place_thrusters(goal, static_cast<int>(count));
        return way;
    };
    const std::int64_t least = *total - now.thrusters;
    const std::int64_t in_pairs = least + least % 2;
    if (least != in_pairs && goal.axis.runs_through_squares()) {
        std::optional<Way> odd = adding(least);
        if (odd && !odd->squares.empty()) {
            return odd;
        }
    }
    return adding(in_pairs);
}

std::optional<Way> make_thrusters(const Goal& goal) {
    const Counts& now = goal.now;
    for (const std::int64_t count : changeable_amounts(goal, {})) {
        if (auto way = goal.way(Change::make_thrusters, count,
                                {now.thrusters + count, now.compartments, now.width})) {
            return way;
        }
    }
    return std::nullopt;
}

std::optional<Way> remove_others(const Goal& goal) {
    const Counts& now = goal.now;
    for (const std::int64_t count : changeable_amounts(goal, width_holders(goal))) {
        if (now.compartments - count < goal.rules.min.value_or(0)) {
            break;
        }
        if (auto way = goal.way(Change::remove_others, count,
                                {now.thrusters, now.compartments - count, now.width})) {
            return way;
        }
    }
    return std::nullopt;
}

std::optional<Way> narrow_to_width(const Goal& goal) {
    const Counts& now = goal.now;
    const bool needs_centre_line = now.thrusters % 2 == 1 || now.compartments % 2 == 1;
    for (std::int64_t width = std::min(now.width - 1, now.compartments);
         width * most_squares_across >= now.compartments; --width) {
        if (width % 2 == 0 && needs_centre_line) {
            continue;
        }
        if (auto way = goal.way(Change::narrow_to_width, width,
                                {now.thrusters, now.compartments, width})) {
            return way;
        }
    }
    return std::nullopt;
}

} // namespace

Advice advise(const Ship& ship, const Rules& rules) {
    const Ship built = ship.as_built();
    const Stats stats = stats_of(built, rules);
    const std::int64_t next = stats.movement ? *stats.movement + 1 : 0;
    const Goal goal{built, rules, stats.counts, line_of_symmetry(built), next};
    Advice advice;
    advice.movement = stats.movement;
    if (stats.movement.value_or(0) > 0) {
        const std::int64_t by_drag = stats.thrust / *stats.movement - stats.counts.drag().value();
        const std::int64_t by_size = std::max<std::int64_t>(goal.size_limit() - built.size(), 0);
        advice.room = std::min(by_drag, by_size);
        advice.room_is_size_limit = by_size < by_drag;
    }
    for (const auto find_way : {add_thrusters, make_thrusters, remove_others, narrow_to_width}) {
        if (std::optional<Way> way = find_way(goal)) {
            advice.ways.push_back(std::move(*way));
        }
    }
    return advice;
}

} // namespace starwright::grid
