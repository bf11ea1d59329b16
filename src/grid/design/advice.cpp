#include "grid/design/advice.hpp"

#include "grid/design/planner.hpp"
#include "grid/model/stats.hpp"

#include <algorithm>
#include <map>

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

/// The widest of the narrower ships that the designer finds at once.
std::optional<Way> rebuilt(const Ship& ship, Rules rules, const Stats& stats, std::int64_t next) {
    const std::optional<Needs> needs =
        ship.size() > grid_squares ? std::nullopt : needs_of(same_parts(ship, rules), rules);
    if (!needs) {
        return std::nullopt;
    }
    rules.min = rules.max = std::nullopt; // The size does not change.
    Planner planner(*needs, rules);
    Effort effort(60'000);
    for (auto width = static_cast<int>(std::min<std::int64_t>(stats.counts.width - 1, grid_side));
         width > 0; --width) {
        const Answer answer = effort.lend(effort.left() / 2, [&](Effort& share) {
            return planner.solve(
                {.enough = next, .least = next, .narrowest = width, .widest = width}, share);
        });
        if (answer.best) {
            return Way{.change = Change::rebuild,
                       .gains = {answer.best->movement - stats.movement.value_or(0)},
                       .width = width};
        }
    }
    return std::nullopt;
}

bool takes_own_part(const Way& way) {
    return std::ranges::any_of(way.lost,
                               [](const Compartment& c) { return !c.part.is_built_in(); });
}

bool is_last_resort(const Way& way) {
    return !way.emptied.empty() || takes_own_part(way);
}

/// Such a way is left out if there is another. Only narrowing can gain so much more than the others
/// that it is worth a last reactor or battery.
void drop_last_resorts(std::vector<Way>& ways) {
    std::optional<std::int64_t> best_other;
    for (const Way& way : ways) {
        if (!is_last_resort(way)) {
            best_other = std::max(best_other, std::optional(way.gains.movement));
        }
    }
    std::erase_if(ways, [&](const Way& way) {
        const bool is_worth_it = way.change == Change::remove_flanks &&
                                 way.gains.movement > best_other && !takes_own_part(way) &&
                                 std::ranges::count(way.emptied, Kind::weapon) == 0;
        return best_other && is_last_resort(way) && !is_worth_it;
    });
}

/// A change to many squares is worth reading only if there is no smaller one.
void drop_the_long(std::vector<Way>& ways) {
    constexpr std::size_t many = 12;
    std::size_t least = SIZE_MAX;
    for (const Way& way : ways) {
        least = way.squares.empty() ? least : std::min(least, way.squares.size());
    }
    std::erase_if(ways, [&](const Way& way) { return way.squares.size() > std::max(least, many); });
}

/// What loses nothing comes first, with a rebuild as the most work of those.
auto price_of(const Way& way) {
    int loss = 0;
    for (const Compartment& compartment : way.lost) {
        loss += worth(compartment.part);
    }
    return std::tuple(is_last_resort(way), loss, way.change == Change::rebuild);
}

} // namespace

Advice advise(const Ship& ship, const Rules& rules) {
    const Ship built = ship.as_built();
    const Stats stats = stats_of(built, rules);
    Advice advice;
    advice.movement = stats.movement;
    if (stats.movement.value_or(0) > 0) {
        const std::int64_t by_drag = stats.counts.thrust / *stats.movement - stats.drag.value();
        const std::int64_t by_size = std::max<std::int64_t>(size_limit(rules) - built.size(), 0);
        advice.room = std::min(by_drag, by_size);
        advice.room_is_size_limit = by_size < by_drag;
    }
    if (stats.movement == rules.cap) {
        return advice;
    }
    const std::int64_t next = stats.movement ? *stats.movement + 1 : 0;
    advice.ways = refits(built, rules, next);
    if (std::optional<Way> way = rebuilt(built, rules, stats, next)) {
        advice.ways.push_back(std::move(*way));
    }
    drop_last_resorts(advice.ways);
    drop_the_long(advice.ways);
    std::ranges::stable_sort(advice.ways, {}, price_of);
    return advice;
}

} // namespace starwright::grid
