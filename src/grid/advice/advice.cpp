#include "grid/advice/advice.hpp"

#include "grid/designer/designer.hpp"
#include "grid/model/stats.hpp"

#include <algorithm>
#include <tuple>

namespace starwright::grid {
namespace {

std::optional<Suggestion> rebuilt(const Ship& ship, const Rules& rules, const Stats& stats,
                                  std::int64_t next) {
    const std::optional<Narrower> found = narrower_ship(ship, rules, stats.counts.width, next);
    if (!found) {
        return std::nullopt;
    }
    return Suggestion{.change = Change::rebuild,
                      .gains = {found->movement - stats.movement.value_or(0)},
                      .width = found->width};
}

bool takes_own_part(const Suggestion& suggestion) {
    return std::ranges::any_of(suggestion.lost,
                               [](const Compartment& c) { return !c.part.is_built_in(); });
}

bool is_last_resort(const Suggestion& suggestion) {
    return !suggestion.emptied.empty() || takes_own_part(suggestion);
}

/// Such a way is left out if there is another. Only narrowing can gain so much more than the others
/// that it is worth a last reactor or battery.
void drop_last_resorts(std::vector<Suggestion>& suggestions) {
    std::optional<std::int64_t> best_other;
    for (const Suggestion& suggestion : suggestions) {
        if (!is_last_resort(suggestion)) {
            best_other = std::max(best_other, std::optional(suggestion.gains.movement));
        }
    }
    std::erase_if(suggestions, [&](const Suggestion& suggestion) {
        const bool is_worth_it = suggestion.change == Change::remove_flanks &&
                                 suggestion.gains.movement > best_other &&
                                 !takes_own_part(suggestion) &&
                                 std::ranges::count(suggestion.emptied, Kind::weapon) == 0;
        return best_other && is_last_resort(suggestion) && !is_worth_it;
    });
}

/// A change to many squares is worth reading only if there is no smaller one.
void drop_the_long(std::vector<Suggestion>& suggestions) {
    constexpr std::size_t many = 12;
    std::size_t least = SIZE_MAX;
    for (const Suggestion& suggestion : suggestions) {
        least = suggestion.squares.empty() ? least : std::min(least, suggestion.squares.size());
    }
    std::erase_if(suggestions, [&](const Suggestion& suggestion) {
        return suggestion.squares.size() > std::max(least, many);
    });
}

/// What loses nothing comes first, with a rebuild as the most work of those.
auto price_of(const Suggestion& suggestion) {
    int loss = 0;
    for (const Compartment& compartment : suggestion.lost) {
        loss += worth(compartment.part);
    }
    return std::tuple(is_last_resort(suggestion), loss, suggestion.change == Change::rebuild);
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
    advice.suggestions = refits(built, rules, next);
    if (std::optional<Suggestion> suggestion = rebuilt(built, rules, stats, next)) {
        advice.suggestions.push_back(std::move(*suggestion));
    }
    drop_last_resorts(advice.suggestions);
    drop_the_long(advice.suggestions);
    std::ranges::stable_sort(advice.suggestions, {}, price_of);
    return advice;
}

} // namespace starwright::grid
