#include "grid/designer/designer.hpp"

#include "grid/designer/appeal.hpp"
#include "grid/designer/planner.hpp"
#include "grid/model/stats.hpp"

namespace starwright::grid {
namespace {

/// Exactly the ship's parts, with its guns facing as they do.
Wishes same_parts(const Ship& ship, const Rules& rules) {
    std::map<std::pair<std::string, std::optional<Facing>>, Wish> by_part;
    const auto wish_for = [&](const Part& part, std::optional<Facing> facing) -> Wish& {
        Wish& wish = by_part[{part.code, facing}];
        return wish.count == 0 ? wish = Wish{part, facing} : wish;
    };
    for (const Kind kind : {Kind::bridge, Kind::thruster, Kind::hull}) {
        wish_for(rules.parts.of(kind), std::nullopt); // so that the designer adds none
    }
    for (const Compartment& c : ship.compartments()) {
        ++wish_for(c.part, is_gun(c.part) ? c.marked : std::nullopt).count;
    }
    Wishes wishes;
    for (auto& [key, wish] : by_part) {
        wishes.parts.push_back(std::move(wish));
    }
    return wishes;
}

/// `needs` are those of `same_parts`.
std::optional<std::pair<int, Solution>> search_narrower(const Needs& needs, Rules rules,
                                                        std::int64_t now, std::int64_t next) {
    rules.min = rules.max = std::nullopt; // The size does not change.
    Planner planner(needs, rules);
    StepBudget budget(60'000);
    for (auto width = static_cast<int>(std::min<std::int64_t>(now - 1, game_grid_side)); width > 0;
         --width) {
        SearchResult answer = budget.lend(budget.left() / 2, [&](StepBudget& share) {
            return planner.solve(
                {.enough = next, .least = next, .narrowest = width, .widest = width}, share);
        });
        if (answer.best) {
            return std::pair(width, *answer.best);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Narrower> narrower_ship(const Ship& ship, const Rules& rules, std::int64_t now,
                                      std::int64_t next) {
    const std::optional<Needs> needs =
        ship.size() > grid_squares ? std::nullopt : needs_of(same_parts(ship, rules), rules);
    const auto found = needs ? search_narrower(*needs, rules, now, next) : std::nullopt;
    return found ? std::optional(Narrower{found->first, found->second.movement}) : std::nullopt;
}

Ship rebuilt_ship(const Ship& ship, const Rules& rules) {
    const Stats stats = stats_of(ship, rules);
    const Needs needs = needs_of(same_parts(ship, rules), rules).value();
    const Solution found =
        search_narrower(needs, rules, stats.counts.width, stats.movement ? *stats.movement + 1 : 0)
            .value()
            .second;
    return ship_of_deck(polished(found, needs, 0), needs);
}

} // namespace starwright::grid
