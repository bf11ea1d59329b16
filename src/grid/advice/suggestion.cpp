#include "grid/advice/suggestion.hpp"

#include "grid/advice/edited_ship.hpp"
#include "grid/advice/measures.hpp"
#include "grid/advice/steps.hpp"
#include "grid/rules/legality.hpp"
#include "grid/text/notation.hpp"

#include <algorithm>
#include <cstdlib>

namespace starwright::grid {
namespace {

/// What is wrong with a design, leaving out the warnings that follow from its Movement.
std::vector<FindingAt> faults_of(const Ship& ship, const Rules& rules) {
    std::vector<Finding> findings = inspect_design(ship, rules);
    std::erase_if(findings, [](const Finding& finding) {
        return finding.code == Code::immobile || finding.code == Code::width_reading;
    });
    return places_of(findings);
}

auto cost_of(const Suggestion& suggestion) {
    int most = 0;
    for (const Compartment& compartment : suggestion.lost) {
        most = std::max(most, worth(compartment.part));
    }
    return std::pair(most, suggestion.squares.size());
}

class Refitter {
public:
    Refitter(const Ship& ship, const Rules& rules, std::int64_t movement)
        : ship_(&ship), rules_(&rules), movement_(movement), axis_(line_of_symmetry(ship)),
          before_(measures_of_ship(ship, rules)), faults_(faults_of(ship, rules)) {}

    [[nodiscard]] std::optional<Suggestion> by_steps(Change change) const {
        const std::optional<int> needed = squares_needed(change);
        if (!needed) {
            return std::nullopt;
        }
        for (const bool may_take_last : {false, true}) {
            std::optional<Suggestion> suggestion = tried({change, *needed, false, may_take_last});
            if (!suggestion || std::ssize(suggestion->squares) > *needed) {
                std::optional<Suggestion> paired = tried({change, *needed, true, may_take_last});
                suggestion = paired && (!suggestion || cost_of(*paired) < cost_of(*suggestion))
                                 ? paired
                                 : suggestion;
            }
            if (suggestion || change == Change::add_thrusters) {
                return suggestion;
            }
        }
        return std::nullopt;
    }

    /// Takes the ends off the widest rows: once, or twice if the first saves too little.
    [[nodiscard]] std::optional<Suggestion> by_flanks() const {
        const Counts& counts = before_.stats.counts;
        const std::int64_t widest = std::min(counts.width - 2, rules_->widest());
        for (std::int64_t width = widest; width > std::max<std::int64_t>(widest - 4, 0); --width) {
            if ((counts.width - width) % 2 == 1) {
                continue;
            }
            const std::vector<Square> squares = outside(width);
            if (std::ssize(squares) > most_changed) {
                break;
            }
            if (std::optional<Suggestion> suggestion =
                    judged(Change::remove_flanks, squares).first) {
                return suggestion;
            }
        }
        return std::nullopt;
    }

private:
    /// By the arithmetic alone, at the ship's present width.
    [[nodiscard]] std::optional<int> squares_needed(Change change) const {
        const std::int64_t thrust = rules_->parts.of(Kind::thruster).figures.thrust;
        const bool removes = change == Change::remove_others;
        Counts after = before_.stats.counts;
        for (int count = 1; count <= most_changed; ++count) {
            after.thrust += removes ? 0 : thrust;
            after.compartments += change == Change::add_thrusters ? 1 : (removes ? -1 : 0);
            if (after.compartments > 0 && after.movement(*rules_) >= movement_) {
                return count;
            }
        }
        return std::nullopt;
    }

    /// The compartments that make their rows wider than `width`.
    [[nodiscard]] std::vector<Square> outside(std::int64_t width) const {
        std::vector<Square> squares;
        const std::span<const Compartment> all = ship_->compartments();
        for (auto first = all.begin(); first != all.end();) {
            const auto end = std::find_if(first, all.end(), [&](const Compartment& other) {
                return other.square.row != first->square.row;
            });
            for (auto one = first; one != end; ++one) {
                const std::int64_t from_middle = rules_->counts_width()
                                                     ? (one - first) - (end - 1 - one)
                                                     : 2 * one->square.column - axis_.column_sum;
                if (std::abs(from_middle) >= width) {
                    squares.push_back(one->square);
                }
            }
            first = end;
        }
        return squares;
    }

    /// The tests of one square can miss what a ship's own faults lead to. Then it tries again
    /// without the squares to blame.
    [[nodiscard]] std::optional<Suggestion> tried(ChangeRequest request) const {
        constexpr int most_tries = 3;
        for (int count = 0; count < most_tries; ++count) {
            const std::vector<Square> squares =
                choose_squares(*ship_, *rules_, axis_, before_.stats.counts.width, request);
            auto [suggestion, blamed] = judged(request.change, squares);
            if (blamed.empty()) {
                return suggestion;
            }
            request.barred.insert(blamed.begin(), blamed.end());
        }
        return std::nullopt;
    }

    /// The way, or else the squares to blame for a new fault.
    [[nodiscard]] std::pair<std::optional<Suggestion>, std::vector<Square>>
    judged(Change change, const std::vector<Square>& squares) const {
        const bool removes = change == Change::remove_others || change == Change::remove_flanks;
        const std::int64_t count = std::ssize(squares);
        if (count == 0 || (removes && ship_->size() - count < rules_->min.value_or(1)) ||
            (change == Change::add_thrusters && ship_->size() + count > size_limit(*rules_))) {
            return {};
        }
        EditedShip edited(*ship_, *rules_);
        for (const Square square : squares) {
            removes ? edited.remove(square) : edited.put_thruster(square);
        }
        const Ship changed = edited.ship();
        const ShipMeasures after = measures_of_ship(changed, *rules_);
        if (after.stats.movement < movement_) {
            return {};
        }
        std::vector<FindingAt> fresh;
        std::ranges::set_difference(faults_of(changed, *rules_), faults_,
                                    std::back_inserter(fresh));
        if (fresh.empty()) {
            return {described(change, squares, changed, after), {}};
        }
        std::vector<Square> blamed;
        for (const auto& [code, square] : fresh) {
            if (std::ranges::binary_search(squares, square)) {
                blamed.push_back(square);
            }
        }
        return {std::nullopt, blamed.empty() ? squares : blamed};
    }

    [[nodiscard]] Suggestion described(Change change, const std::vector<Square>& squares,
                                       const Ship& changed, const ShipMeasures& after) const {
        const Stats& was = before_.stats;
        Suggestion suggestion{change,
                              {after.stats.movement.value() - was.movement.value_or(0),
                               after.stats.regen - was.regen, after.stats.energy - was.energy,
                               after.shots - before_.shots, after.weapons - before_.weapons},
                              squares};
        for (const Square square : squares) {
            if (const Compartment* lost = ship_->at(square)) {
                suggestion.lost.push_back(*lost);
            }
        }
        for (const Kind kind : {Kind::weapon, Kind::reactor, Kind::battery}) {
            const auto is_one = [kind](const Compartment& c) { return c.is(kind); };
            if (std::ranges::any_of(suggestion.lost, is_one) &&
                std::ranges::none_of(changed.compartments(), is_one)) {
                suggestion.emptied.push_back(kind);
            }
        }
        return suggestion;
    }

    const Ship* ship_;
    const Rules* rules_;
    std::int64_t movement_;
    Axis axis_;
    ShipMeasures before_;
    std::vector<FindingAt> faults_;
};

} // namespace

int worth(const Part& part) {
    constexpr std::array least_missed_first{Kind::hull,    Kind::armor, Kind::shield, Kind::battery,
                                            Kind::reactor, Kind::ammo,  Kind::weapon};
    return static_cast<int>(part.is_built_in() ? std::ranges::find(least_missed_first, part.kind) -
                                                     least_missed_first.begin()
                                               : std::ssize(least_missed_first));
}

Changes changes_of(const Suggestion& suggestion) {
    const bool removes =
        suggestion.change == Change::remove_others || suggestion.change == Change::remove_flanks;
    Changes changes;
    for (const Square square : suggestion.squares) {
        changes[square] = removes ? "" : spell({square, Part::of(Kind::thruster), Facing::south});
    }
    return changes;
}

std::int64_t size_limit(const Rules& rules) {
    return std::min<std::int64_t>(rules.max.value_or(most_compartments), most_compartments);
}

std::vector<Suggestion> refits(const Ship& ship, const Rules& rules, std::int64_t movement) {
    const Refitter refitter(ship, rules, movement);
    std::vector<Suggestion> suggestions;
    for (const Change change :
         {Change::add_thrusters, Change::make_thrusters, Change::remove_others}) {
        if (std::optional<Suggestion> suggestion = refitter.by_steps(change)) {
            suggestions.push_back(std::move(*suggestion));
        }
    }
    // A removal that narrows the ship replaces a plain one that loses more.
    if (std::optional<Suggestion> suggestion = refitter.by_flanks()) {
        std::erase_if(suggestions, [&](const Suggestion& other) {
            return other.change == Change::remove_others &&
                   (other.squares == suggestion->squares ||
                    (cost_of(other) >= cost_of(*suggestion) &&
                     (suggestion->emptied.empty() || other.emptied == suggestion->emptied) &&
                     other.gains.movement <= suggestion->gains.movement));
        });
        suggestions.push_back(std::move(*suggestion));
    }
    return suggestions;
}

} // namespace starwright::grid
