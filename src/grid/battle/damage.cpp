#include "grid/battle/damage.hpp"

#include "base/input_error.hpp"
#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/model/stats.hpp"
#include "grid/rules/chains.hpp"
#include "words/phrase.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

std::string unreadable_hit(const Hit& hit) {
    return cat("The hit ", words::quote(hit.typed),
               " can't be read. Name each square by its column and row, as in \"C4, D7\".");
}

std::string outcome(const Ship& ship, Square square) {
    const Compartment* target = ship.at(square);
    if (target == nullptr) {
        return ship.has_wing(square) ? "a miss, as a shield wing is no compartment" : "a miss";
    }
    if (target->destroyed) {
        return cat("a repeat, as the ", target->part.noun(), " there is already a wreck");
    }
    return cat("the ", target->part.noun(), " is destroyed",
               target->is(Kind::bridge) ? ", and the ship is out of action" : "");
}

} // namespace

std::vector<Hit> read_hits(std::string_view list) {
    std::vector<Hit> hits;
    for (const std::string_view word : split_words(list, " \t\n,;")) {
        hits.push_back({std::string(word), read_square_name(word)});
    }
    return hits;
}

Ship damaged(Ship ship, std::span<const Hit> hits) {
    for (const Hit& hit : hits) {
        if (!hit.square) {
            throw InputError(unreadable_hit(hit));
        }
        ship.set_destroyed(*hit.square, true);
    }
    return ship;
}

std::string explain_hits(Ship ship, std::span<const Hit> hits) {
    // Twice as many as any ship can take. Calc is slow to show a longer text.
    const std::size_t told = std::min(hits.size(), std::size_t{2} * most_compartments);
    std::vector<std::string> sentences;
    for (const Hit& hit : hits.first(told)) {
        if (hit.square) {
            sentences.push_back(cat(hit.square->name(), ": ", outcome(ship, *hit.square), "."));
            ship.set_destroyed(*hit.square, true);
        } else {
            sentences.push_back(unreadable_hit(hit));
        }
    }
    const std::span<const Hit> rest = hits.subspan(told);
    if (!rest.empty()) {
        sentences.push_back(
            cat("Not described: ", words::counted(std::ssize(rest), "more hit"), "."));
        const auto bad = std::ranges::find_if(rest, [](const Hit& hit) { return !hit.square; });
        if (bad != rest.end()) {
            sentences.push_back(unreadable_hit(*bad));
        }
    }
    return join(sentences, " ");
}

std::string_view status_of(const Ship& ship, const Rules& rules) {
    if (stats_of(ship, rules).out_of_action) {
        return "out of action";
    }
    return ship.wrecks() > 0 ? "damaged" : "intact";
}

std::optional<std::vector<std::int64_t>> weak_spots(Ship ship, const Rules& rules) {
    const Stats before = stats_of(ship, rules);
    if (!before.movement) {
        return std::nullopt;
    }
    // Measuring the whole ship after every hit would take time as the square of its size.
    const std::vector<int> thrusters_lost = thrusters_lost_with(ship);
    const auto movement_without = [&](const Compartment& target) -> std::int64_t {
        if (before.out_of_action || target.is(Kind::bridge)) {
            return 0;
        }
        Counts after = before.counts;
        after.thrusters -= thrusters_lost[ship.index_of(target)];
        after.compartments -= rules.wrecks == Wrecks::gone ? 1 : 0;
        if (rules.wrecks == Wrecks::gone && target.square.row == before.widest_row) {
            ship.set_destroyed(target.square, true);
            after.width = stats_of(ship, rules).counts.width;
            ship.set_destroyed(target.square, false);
        }
        return after.movement(rules).value(); // A hit never widens a ship, so there is one.
    };
    std::vector<std::int64_t> losses;
    for (const Compartment& target : ship.compartments()) {
        losses.push_back(target.destroyed ? 0 : *before.movement - movement_without(target));
    }
    return losses;
}

} // namespace starwright::grid
