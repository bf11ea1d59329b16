#include "grid/designer/designer.hpp"

#include "grid/designer/appeal.hpp"
#include "grid/designer/deck.hpp"
#include "grid/designer/extras.hpp"
#include "grid/model/placement.hpp"
#include "grid/rules/legality.hpp"
#include "messages/drawing.hpp"

#include <stdexcept>

namespace starwright::grid {
namespace {

constexpr std::int64_t steps_for_a_design = 8'000'000;

/// A wing stays unless a part now stands on it.
Ship with_wings(const Ship& ship, const Ship& drawing) {
    std::vector<Square> wings;
    std::ranges::copy_if(drawing.wings(), std::back_inserter(wings),
                         [&](Square square) { return ship.at(square) == nullptr; });
    return {ship.frame(), {ship.compartments().begin(), ship.compartments().end()}, wings};
}

/// The search has its own picture of the rules, so the real ones have the last word.
void check_legal(const Ship& ship, const Rules& rules) {
    for (const Finding& finding : inspect_design(ship, rules)) {
        if (finding.code != Code::immobile && finding.code != Code::width_reading) {
            throw std::logic_error("illegal design");
        }
    }
}

} // namespace

Ship on_the_grid(const Submission& drawn, const Rules& rules) {
    const Ship& ship = drawn.ship;
    const Box drawing = ship.drawing();
    if (drawing.width > game_grid_side || drawing.height > game_grid_side) {
        throw Fault(msg::drawing::too_large, drawing.width, drawing.height);
    }
    const Box grid{rules.origin.row, rules.origin.column, game_grid_side, game_grid_side};
    std::vector<Compartment> compartments(ship.compartments().begin(), ship.compartments().end());
    std::vector<Square> wings(ship.wings().begin(), ship.wings().end());
    const auto is_off = [&](const Compartment& each) { return !grid.contains(each.square); };
    const auto off = std::ranges::find_if(compartments, is_off);
    if (drawn.labelled && off != compartments.end()) {
        throw Fault(msg::drawing::off_grid, off->square.name(), rules.origin.name(),
                    Square{grid.bottom(), grid.right()}.name());
    }
    const bool is_small = std::min(ship.frame().width, ship.frame().height) < game_grid_side;
    if (!drawn.labelled && (is_small || off != compartments.end())) {
        const Shift shift = shift_to_centre(ship.extent(), drawing, grid).value();
        for (Compartment& compartment : compartments) {
            compartment.square = shift.of(compartment.square);
        }
        std::ranges::transform(wings, wings.begin(), [&](Square wing) { return shift.of(wing); });
    }
    std::erase_if(wings, [&](Square wing) { return !grid.contains(wing); });
    return {grid, std::move(compartments), std::move(wings)};
}

std::variant<Blueprint, Infeasible> design(const Wishes& wishes, const Rules& rules) {
    StepBudget budget(steps_for_a_design);
    Attempted best = wishes.most ? with_the_most(wishes, rules, budget)
                                 : attempt(wishes, rules, {wishes.movement}, budget);
    if (!best.found) {
        return why_infeasible(wishes, rules, best.proved);
    }
    Found& found = *best.found;
    if (wishes.spare) {
        add_spares(found, rules);
    }
    Ship ship = ship_of_deck(polished(found.solution, found.needs, wishes.variant), found.needs);
    check_legal(ship, rules);
    return Blueprint{with_wings(ship, wishes.drawing), best.proved};
}

std::variant<std::vector<Tradeoff>, Infeasible> tradeoffs(const Wishes& wishes,
                                                          const Rules& rules) {
    constexpr std::int64_t most_listed_singly = 100;
    const std::optional<Needs> needs = needs_of(wishes, rules);
    if (!needs) {
        return why_infeasible(wishes, rules, true);
    }
    Planner planner(*needs, rules);
    StepBudget budget(steps_for_a_design);
    const SearchResult fastest = planner.solve({}, budget);
    if (!fastest.best) {
        return why_infeasible(wishes, rules, fastest.proved);
    }
    const std::int64_t top = fastest.best->movement;
    budget = StepBudget(steps_for_a_design / 4);
    std::vector<Tradeoff> rows;
    for (std::int64_t wanted = std::min<std::int64_t>(top, 1); wanted <= top;) {
        SearchResult answer =
            wanted == top ? fastest : budget.lend(budget.left() / 4, [&](StepBudget& share) {
                return planner.solve({wanted, wanted}, share);
            });
        const Solution& found = answer.best ? *answer.best : *fastest.best;
        const std::int64_t reached = std::min(found.movement, top);
        // A house rule may allow a Movement of millions. Then only each ship's own is listed.
        for (wanted = top > most_listed_singly ? reached : wanted; wanted <= reached; ++wanted) {
            rows.push_back({wanted, found.plan.size(), found.plan.thrusters, found.plan.width,
                            answer.proved && (wanted < top || fastest.proved)});
        }
    }
    // A search that was cut short may have missed what a faster ship shows to be possible.
    for (std::size_t faster = rows.size() - 1; faster > 0; --faster) {
        Tradeoff& row = rows[faster - 1];
        if (const Tradeoff& next = rows[faster]; next.compartments < row.compartments) {
            row = {row.movement, next.compartments, next.thrusters, next.width, false};
        }
    }
    return rows;
}

} // namespace starwright::grid
