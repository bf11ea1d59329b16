#include "grid/design/dilemma.hpp"

#include "grid/design/planner.hpp"

#include <algorithm>
#include <utility>

namespace starwright::grid {
namespace {

/// The size of the smallest ship that a short search finds.
std::optional<std::int64_t> smallest_for(const Wishes& wishes, const Rules& rules, Effort& effort) {
    constexpr std::int64_t steps_for_a_trial = 100'000;
    effort.spend(10 * std::ssize(wishes.parts));
    const std::optional<Needs> needs = effort.is_spent() ? std::nullopt : needs_of(wishes, rules);
    if (!needs) {
        return std::nullopt;
    }
    const Answer answer = effort.lend(steps_for_a_trial, [&](Effort& share) {
        return Planner(*needs, rules).solve({.enough = 0}, share);
    });
    return answer.best ? std::optional(answer.best->plan.size()) : std::nullopt;
}

/// Halves its way to a high value of `figure`, which is part of `wishes`, that gives a ship.
std::optional<std::int64_t> lowered(const Wishes& wishes, std::int64_t& figure, const Rules& rules,
                                    Effort& effort) {
    std::int64_t good = 0;
    for (std::int64_t bad = std::min<std::int64_t>(figure, grid_squares); bad - good > 1;) {
        figure = (good + bad) / 2;
        (smallest_for(wishes, rules, effort) ? good : bad) = figure;
    }
    return good > 0 ? std::optional(good) : std::nullopt;
}

/// Takes the wishes back one at a time, the least first, and keeps each that still gives a ship.
Wishes most_kept(const Wishes& wishes, const Rules& rules, Dilemma& dilemma, Effort& effort) {
    std::vector<Wish> parts = wishes.parts;
    std::ranges::stable_sort(parts, {}, [](const Wish& wish) {
        // Ammo needs its weapons first. A wish for none of a part only forbids.
        return std::tuple(wish.count == 0, wish.part.kind != Kind::weapon, wish.count);
    });
    Wishes kept;
    kept.thruster = wishes.thruster;
    for (const Wish& wish : parts) {
        kept.parts.push_back(wish);
        if (!smallest_for(kept, rules, effort)) {
            kept.parts.pop_back();
            dilemma.parts.push_back(wish);
        }
    }
    kept.chain = wishes.chain;
    if (kept.chain && !smallest_for(kept, rules, effort)) {
        std::swap(kept.chain, dilemma.chain);
    }
    kept.cover = wishes.cover;
    if (kept.cover > 0 && !smallest_for(kept, rules, effort)) {
        dilemma.cover = std::exchange(kept.cover, 0);
    }
    return kept;
}

} // namespace

Dilemma dilemma_of(const Wishes& wishes, const Rules& rules, bool proved) {
    Effort effort(1'500'000);
    Dilemma dilemma{.proved = proved, .max = rules.max};
    if (!smallest_for({}, rules, effort)) {
        dilemma.rules_allow_none = true;
        return dilemma;
    }
    Rules unlimited = rules;
    unlimited.max.reset();
    const std::optional<std::int64_t> smallest =
        rules.max ? smallest_for(wishes, unlimited, effort) : std::nullopt;
    dilemma.smallest = smallest > rules.max ? smallest : std::nullopt;
    const auto wants = [&](Kind kind) {
        return std::ranges::any_of(
            wishes.parts, [=](const Wish& w) { return w.part.kind == kind && w.count > 0; });
    };
    dilemma.lacks_weapon = wants(Kind::ammo) && !wants(Kind::weapon);
    Wishes kept = most_kept(wishes, rules, dilemma, effort);
    if (dilemma.parts.size() == 1 && !dilemma.cover && !dilemma.chain) {
        kept.parts.push_back(dilemma.parts.front());
        dilemma.instead = lowered(kept, kept.parts.back().count, rules, effort);
    } else if (dilemma.parts.empty() && dilemma.cover && !dilemma.chain) {
        kept.cover = wishes.cover;
        dilemma.instead = lowered(kept, kept.cover, rules, effort);
    }
    return dilemma;
}

} // namespace starwright::grid
