#include "grid/designer/extras.hpp"

#include "grid/designer/drawn_parts.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

constexpr std::int64_t steps_for_spares = 1'500'000;

Wishes with_more(Wishes wishes, Wish more, int count, const Rules& rules) {
    wishes.parts = totals_of(wishes, rules);
    const auto same = std::ranges::find_if(wishes.parts, [&](const Wish& wish) {
        return wish.part.code == more.part.code && wish.facing == more.facing;
    });
    if (same == wishes.parts.end()) {
        more.count = count;
        wishes.parts.push_back(std::move(more));
    } else {
        same->count += count;
    }
    return wishes;
}

int room_under(const Rules& rules) {
    return static_cast<int>(std::min<std::int64_t>(rules.max.value_or(grid_squares), grid_squares));
}

/// The most parts that arithmetic allows on top of the wished ones, at this Movement.
int most_extra(const Wishes& wishes, const Rules& rules, std::int64_t movement) {
    std::int64_t thrust = wishes.thruster.value_or(rules.parts.of(Kind::thruster)).figures.thrust;
    std::int64_t wished = 1;
    for (const Wish& wish : totals_of(wishes, rules)) {
        const Kind kind = wish.part.kind;
        thrust = std::max(thrust, kind == Kind::thruster ? wish.part.figures.thrust : 0);
        wished += kind == Kind::thruster || kind == Kind::bridge
                      ? 0
                      : std::min<std::int64_t>(wish.count, grid_squares);
    }
    const auto chain =
        std::min<std::int64_t>(wishes.chain.value_or(game_grid_side), game_grid_side);
    std::int64_t most = 0;
    for (int width = 1; width <= game_grid_side; ++width) {
        const int room = std::min(room_under(rules), width * game_grid_side);
        const std::int64_t links = (rules.counts_width() ? game_grid_side : width) * chain;
        for (int thrusters = 0; thrusters <= std::min<std::int64_t>(links, room); ++thrusters) {
            const std::int64_t carried =
                movement == 0 ? room : thrust * thrusters / movement - rules.penalty(width).value();
            most = std::max(most, std::min<std::int64_t>(carried, room) - thrusters);
        }
    }
    return static_cast<int>(std::max<std::int64_t>(most - wished, -1));
}

/// The first count from `most` down to `least` that meets the goal.
Attempted fullest(const Wishes& wishes, const Wish& part, const Rules& rules, const Goal& goal,
                  std::pair<int, int> counts, StepBudget& budget) {
    bool proved = true;
    int count = counts.first;
    for (; count >= counts.second && !budget.is_spent(); --count) {
        Attempted answer = budget.lend(budget.left() / 8, [&](StepBudget& share) {
            return attempt(with_more(wishes, part, count, rules), rules, goal, share);
        });
        proved = proved && answer.proved;
        if (answer.found) {
            return {std::move(answer.found), proved};
        }
        count -= answer.proved ? 0 : count / 5; // Near the limit, every count is as hard.
    }
    return {std::nullopt, proved && count < counts.second};
}

} // namespace

Attempted attempt(const Wishes& wishes, const Rules& rules, const Goal& goal, StepBudget& budget) {
    budget.spend(wishes.drawing.size() > 0 ? 1'000 : 0);
    std::optional<Needs> needs = needs_of(wishes, rules);
    const SearchResult answer = needs ? Planner(*needs, rules).solve(goal, budget) : SearchResult{};
    if (!answer.best) {
        return {std::nullopt, answer.proved};
    }
    return {Found{wishes, std::move(*needs), *answer.best}, answer.proved};
}

Attempted with_the_most(const Wishes& wishes, const Rules& rules, StepBudget& budget) {
    const Wish& part = wishes.most.value();
    const std::int64_t enough = std::min(wishes.movement.value(), rules.cap);
    // More of a part is seldom faster, but a ship may need some: a weapon for its ammo, say.
    Attempted fastest;
    std::int64_t next = 0;
    int fewest = 0;
    for (int count = 0; next <= enough && count <= most_extra(wishes, rules, next); ++count) {
        Attempted answer = budget.lend(budget.left() / 4, [&](StepBudget& share) {
            return attempt(with_more(wishes, part, count, rules), rules, {enough, next}, share);
        });
        fastest.proved = fastest.proved && answer.proved;
        if (answer.found) {
            next = answer.found->solution.movement + 1;
            fewest = count;
            fastest.found = std::move(answer.found);
        }
        if (!fastest.proved && (fastest.found || count > 4)) {
            break;
        }
    }
    if (!fastest.found) {
        return fastest;
    }
    const std::int64_t movement = std::min(next - 1, enough);
    Attempted fuller = fullest(wishes, part, rules, {movement, movement},
                               {most_extra(wishes, rules, movement), fewest + 1}, budget);
    return {fuller.found ? std::move(fuller.found) : std::move(fastest.found),
            fastest.proved && fuller.proved};
}

void add_spares(Found& found, const Rules& rules) {
    const Wishes& wishes = found.wishes;
    const int wished = found.needs.body + found.needs.thrusters;
    const Solution& solution = found.solution;
    const std::int64_t movement =
        std::min(solution.movement, wishes.movement.value_or(solution.movement));
    const Goal goal{movement, movement, solution.plan.size() - wished};
    StepBudget budget(steps_for_spares);
    const int most = std::min(room_under(rules) - wished, most_extra(wishes, rules, movement));
    if (Attempted fuller = fullest(wishes, wishes.spare.value(), rules, goal, {most, 1}, budget);
        fuller.found) {
        found = std::move(*fuller.found);
    }
}

} // namespace starwright::grid
