#include "grid/design/designer.hpp"

#include "grid/design/appeal.hpp"
#include "grid/design/dilemma.hpp"
#include "grid/design/launch.hpp"
#include "grid/design/planner.hpp"
#include "grid/rules/legality.hpp"

#include <stdexcept>

namespace starwright::grid {
namespace {

constexpr std::int64_t steps_for_a_design = 8'000'000;
constexpr std::int64_t steps_for_spares = 1'500'000;

Wishes with_spares(Wishes wishes, int count) {
    Wish spare = wishes.spare.value();
    const auto same = std::ranges::find_if(wishes.parts, [&](const Wish& wish) {
        return wish.part.code == spare.part.code && wish.facing == spare.facing;
    });
    if (same == wishes.parts.end()) {
        spare.count = count;
        wishes.parts.push_back(std::move(spare));
    } else {
        same->count += count;
    }
    return wishes;
}

/// Adds all the spare parts that it can. They may take the place of hull, but the designer adds no
/// more compartments of its own to carry them.
void add_spares(const Wishes& wishes, const Rules& rules, Needs& needs, Solution& solution) {
    const int wished = needs.body + needs.thrusters;
    const std::int64_t movement =
        std::min(solution.movement, wishes.movement.value_or(solution.movement));
    const Goal goal{movement, movement, solution.plan.size() - wished};
    const auto room = std::min<std::int64_t>(rules.max.value_or(grid_squares), grid_squares);
    Effort effort(steps_for_spares);
    for (int count = static_cast<int>(room) - wished; count > 0 && !effort.is_spent(); --count) {
        std::optional<Needs> fuller = needs_of(with_spares(wishes, count), rules);
        if (!fuller) {
            continue;
        }
        const Answer answer = effort.lend(effort.left() / 8, [&](Effort& share) {
            return Planner(*fuller, rules).solve(goal, share);
        });
        if (answer.best) {
            needs = std::move(*fuller);
            solution = *answer.best;
            return;
        }
        count -= answer.proved ? 0 : count / 5; // Near the limit, every count is as hard.
    }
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

std::variant<Blueprint, Dilemma> design(const Wishes& wishes, const Rules& rules) {
    std::optional<Needs> needs = needs_of(wishes, rules);
    Effort effort(steps_for_a_design);
    Answer answer = needs ? Planner(*needs, rules).solve({wishes.movement}, effort) : Answer{};
    if (!answer.best) {
        return dilemma_of(wishes, rules, answer.proved);
    }
    if (wishes.spare) {
        add_spares(wishes, rules, *needs, *answer.best);
    }
    Ship ship = launched(polished(*answer.best, *needs, wishes.variant), *needs);
    check_legal(ship, rules);
    return Blueprint{std::move(ship), answer.proved};
}

std::variant<std::vector<Tradeoff>, Dilemma> tradeoffs(const Wishes& wishes, const Rules& rules) {
    constexpr std::int64_t most_listed_singly = 100;
    const std::optional<Needs> needs = needs_of(wishes, rules);
    if (!needs) {
        return dilemma_of(wishes, rules, true);
    }
    Planner planner(*needs, rules);
    Effort effort(steps_for_a_design);
    const Answer fastest = planner.solve({}, effort);
    if (!fastest.best) {
        return dilemma_of(wishes, rules, fastest.proved);
    }
    const std::int64_t top = fastest.best->movement;
    effort = Effort(steps_for_a_design / 4);
    std::vector<Tradeoff> rows;
    for (std::int64_t wanted = std::min<std::int64_t>(top, 1); wanted <= top;) {
        Answer answer =
            wanted == top ? fastest : effort.lend(effort.left() / 4, [&](Effort& share) {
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
