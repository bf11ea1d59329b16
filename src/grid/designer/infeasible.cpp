#include "grid/designer/planner.hpp"

#include "grid/designer/drawn_parts.hpp"

#include <algorithm>
#include <utility>

namespace starwright::grid {
namespace {

/// The size of the smallest ship that a short search finds.
std::optional<std::int64_t> smallest_for(const Wishes& wishes, const Rules& rules,
                                         StepBudget& budget) {
    constexpr std::int64_t steps_for_a_trial = 100'000;
    budget.spend(10 * std::ssize(wishes.parts) + (wishes.drawing.size() > 0 ? 1'000 : 0));
    const std::optional<Needs> needs = budget.is_spent() ? std::nullopt : needs_of(wishes, rules);
    if (!needs) {
        return std::nullopt;
    }
    const SearchResult answer = budget.lend(steps_for_a_trial, [&](StepBudget& share) {
        return Planner(*needs, rules).solve({.enough = 0}, share);
    });
    return answer.best ? std::optional(answer.best->plan.size()) : std::nullopt;
}

/// Halves its way to a high value of `figure`, which is part of `wishes`, that gives a ship.
std::optional<std::int64_t> lowered(const Wishes& wishes, std::int64_t& figure, const Rules& rules,
                                    StepBudget& budget) {
    std::int64_t good = 0;
    for (std::int64_t bad = std::min<std::int64_t>(figure, grid_squares); bad - good > 1;) {
        figure = (good + bad) / 2;
        (smallest_for(wishes, rules, budget) ? good : bad) = figure;
    }
    return good > 0 ? std::optional(good) : std::nullopt;
}

/// The drawing, and how it is to be finished.
Wishes bare(Wishes wishes) {
    wishes.parts.clear();
    wishes.chain.reset();
    wishes.cover = 0;
    return wishes;
}

/// A drawn compartment without which there is a ship. The wishes and the line stay as they were.
std::optional<Compartment> drawn_to_blame(Wishes wishes, const Rules& rules, StepBudget& budget) {
    wishes.parts = totals_of(wishes, rules);
    wishes.line = draft_of(wishes, rules).line;
    const Ship drawing = wishes.drawing;
    for (const bool hulls : {false, true}) {
        for (const Compartment& suspect : drawing.compartments()) {
            if (suspect.is(Kind::hull) != hulls) {
                continue;
            }
            std::vector<Compartment> rest(drawing.compartments().begin(),
                                          drawing.compartments().end());
            std::erase(rest, suspect);
            wishes.drawing = Ship(drawing.frame(), std::move(rest));
            if (budget.lend(20'000, [&](StepBudget& share) {
                    return smallest_for(wishes, rules, share);
                })) {
                return suspect;
            }
        }
    }
    return std::nullopt;
}

/// False if it is the wishes for parts, cover or chains that are at fault.
bool blame_the_drawing(Wishes& wishes, const Rules& rules, Infeasible& infeasible,
                       StepBudget& budget) {
    const auto helps = [&](auto change) {
        Wishes changed = wishes;
        change(changed);
        return smallest_for(changed, rules, budget).has_value();
    };
    infeasible.must_grow = !wishes.grows && helps([](Wishes& other) { other.grows = true; });
    if (!infeasible.must_grow && wishes.line && helps([](Wishes& other) { other.line.reset(); })) {
        infeasible.line = wishes.line;
    }
    if (infeasible.must_grow || infeasible.line) {
        return true;
    }
    if (smallest_for(bare(wishes), rules, budget)) {
        return false;
    }
    Wishes undrawn = wishes;
    undrawn.drawing = {};
    undrawn.grows = true;
    if (!smallest_for(undrawn, rules, budget)) {
        wishes = undrawn;
        return false;
    }
    infeasible.drawn = infeasible.smallest ? std::nullopt : drawn_to_blame(wishes, rules, budget);
    return true;
}

/// Takes the wishes back one at a time, the least first, and keeps each that still gives a ship.
Wishes most_kept(const Wishes& wishes, const Rules& rules, Infeasible& infeasible,
                 StepBudget& budget) {
    std::vector<Wish> parts = wishes.parts;
    std::ranges::stable_sort(parts, {}, [](const Wish& wish) {
        // Ammo needs its weapons first. A wish for none of a part only forbids.
        return std::tuple(wish.count == 0, wish.part.kind != Kind::weapon, wish.count);
    });
    Wishes kept = bare(wishes);
    for (const Wish& wish : parts) {
        kept.parts.push_back(wish);
        if (!smallest_for(kept, rules, budget)) {
            kept.parts.pop_back();
            infeasible.parts.push_back(wish);
        }
    }
    kept.chain = wishes.chain;
    if (kept.chain && !smallest_for(kept, rules, budget)) {
        std::swap(kept.chain, infeasible.chain);
    }
    kept.cover = wishes.cover;
    if (kept.cover > 0 && !smallest_for(kept, rules, budget)) {
        infeasible.cover = std::exchange(kept.cover, 0);
    }
    return kept;
}

} // namespace

Infeasible why_infeasible(Wishes wishes, const Rules& rules, bool proved) {
    StepBudget budget(1'500'000);
    Infeasible infeasible{.proved = proved,
                          .max = rules.max,
                          .has_drawing = wishes.drawing.size() > 0,
                          .conflict = conflict_in(wishes, rules)};
    if (!infeasible.conflict.empty()) {
        return infeasible;
    }
    if (!smallest_for({}, rules, budget)) {
        infeasible.rules_allow_none = true;
        return infeasible;
    }
    Rules unlimited = rules;
    unlimited.max.reset();
    const std::optional<std::int64_t> smallest =
        rules.max ? smallest_for(wishes, unlimited, budget) : std::nullopt;
    infeasible.smallest = smallest > rules.max ? smallest : std::nullopt;
    if ((infeasible.has_drawing || wishes.line) &&
        blame_the_drawing(wishes, rules, infeasible, budget)) {
        return infeasible;
    }
    const auto wants = [&](Kind kind) {
        return std::ranges::any_of(totals_of(wishes, rules), [=](const Wish& w) {
            return w.part.kind == kind && w.count > 0;
        });
    };
    infeasible.lacks_weapon = wants(Kind::ammo) && !wants(Kind::weapon);
    Wishes kept = most_kept(wishes, rules, infeasible, budget);
    if (infeasible.parts.size() == 1 && !infeasible.cover && !infeasible.chain) {
        kept.parts.push_back(infeasible.parts.front());
        infeasible.instead = lowered(kept, kept.parts.back().count, rules, budget);
    } else if (infeasible.parts.empty() && infeasible.cover && !infeasible.chain) {
        kept.cover = wishes.cover;
        infeasible.instead = lowered(kept, kept.cover, rules, budget);
    }
    return infeasible;
}

} // namespace starwright::grid
