#include "grid/design/refit.hpp"

#include "grid/design/steps.hpp"
#include "grid/design/survey.hpp"
#include "grid/rules/legality.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

using Fault = std::pair<Code, Square>;

/// What is wrong with a design, leaving out the warnings that follow from its Movement.
std::vector<Fault> faults_of(const Ship& ship, const Rules& rules) {
    std::vector<Fault> faults;
    for (const Finding& finding : inspect_design(ship, rules)) {
        if (finding.code == Code::immobile || finding.code == Code::width_reading) {
            continue;
        }
        for (const Square square :
             finding.squares.empty() ? std::vector{Square()} : finding.squares) {
            faults.emplace_back(finding.code, square);
        }
    }
    std::ranges::sort(faults);
    return faults;
}

auto cost_of(const Way& way) {
    int most = 0;
    for (const Compartment& compartment : way.lost) {
        most = std::max(most, worth(compartment.part));
    }
    return std::pair(most, way.squares.size());
}

class Refitter {
public:
    Refitter(const Ship& ship, const Rules& rules, std::int64_t movement)
        : ship_(&ship), rules_(&rules), movement_(movement), axis_(line_of_symmetry(ship)),
          before_(survey_of(ship, rules)), faults_(faults_of(ship, rules)) {}

    [[nodiscard]] std::optional<Way> by_steps(Change change) const {
        const std::optional<int> needed = squares_needed(change);
        if (!needed) {
            return std::nullopt;
        }
        for (const bool may_take_last : {false, true}) {
            std::optional<Way> way = tried({change, *needed, false, may_take_last});
            if (!way || std::ssize(way->squares) > *needed) {
                std::optional<Way> paired = tried({change, *needed, true, may_take_last});
                way = paired && (!way || cost_of(*paired) < cost_of(*way)) ? paired : way;
            }
            if (way || change == Change::add_thrusters) {
                return way;
            }
        }
        return std::nullopt;
    }

    /// Takes the ends off the widest rows: once, or twice if the first saves too little.
    [[nodiscard]] std::optional<Way> by_flanks() const {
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
            if (std::optional<Way> way = judged(Change::remove_flanks, squares).first) {
                return way;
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
    [[nodiscard]] std::optional<Way> tried(Brief brief) const {
        constexpr int most_tries = 3;
        for (int count = 0; count < most_tries; ++count) {
            const std::vector<Square> squares =
                choose_squares(*ship_, *rules_, axis_, before_.stats.counts.width, brief);
            auto [way, blamed] = judged(brief.change, squares);
            if (blamed.empty()) {
                return way;
            }
            brief.barred.insert(blamed.begin(), blamed.end());
        }
        return std::nullopt;
    }

    /// The way, or else the squares to blame for a new fault.
    [[nodiscard]] std::pair<std::optional<Way>, std::vector<Square>>
    judged(Change change, const std::vector<Square>& squares) const {
        const bool removes = change == Change::remove_others || change == Change::remove_flanks;
        const std::int64_t count = std::ssize(squares);
        if (count == 0 || (removes && ship_->size() - count < rules_->min.value_or(1)) ||
            (change == Change::add_thrusters && ship_->size() + count > size_limit(*rules_))) {
            return {};
        }
        Dock dock(*ship_, *rules_);
        for (const Square square : squares) {
            removes ? dock.remove(square) : dock.put_thruster(square);
        }
        const Ship changed = dock.ship();
        const Survey after = survey_of(changed, *rules_);
        if (after.stats.movement < movement_) {
            return {};
        }
        std::vector<Fault> fresh;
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

    [[nodiscard]] Way described(Change change, const std::vector<Square>& squares,
                                const Ship& changed, const Survey& after) const {
        const Stats& was = before_.stats;
        Way way{change,
                {after.stats.movement.value() - was.movement.value_or(0),
                 after.stats.regen - was.regen, after.stats.energy - was.energy,
                 after.shots - before_.shots},
                squares};
        for (const Square square : squares) {
            if (const Compartment* lost = ship_->at(square)) {
                way.lost.push_back(*lost);
            }
        }
        for (const Kind kind : {Kind::weapon, Kind::reactor, Kind::battery}) {
            const auto is_one = [kind](const Compartment& c) { return c.is(kind); };
            if (std::ranges::any_of(way.lost, is_one) &&
                std::ranges::none_of(changed.compartments(), is_one)) {
                way.emptied.push_back(kind);
            }
        }
        return way;
    }

    const Ship* ship_;
    const Rules* rules_;
    std::int64_t movement_;
    Axis axis_;
    Survey before_;
    std::vector<Fault> faults_;
};

} // namespace

int worth(const Part& part) {
    constexpr std::array least_missed_first{Kind::hull,    Kind::armor, Kind::shield, Kind::battery,
                                            Kind::reactor, Kind::ammo,  Kind::weapon};
    return static_cast<int>(part.is_built_in() ? std::ranges::find(least_missed_first, part.kind) -
                                                     least_missed_first.begin()
                                               : std::ssize(least_missed_first));
}

std::int64_t size_limit(const Rules& rules) {
    return std::min<std::int64_t>(rules.max.value_or(most_compartments), most_compartments);
}

std::vector<Way> refits(const Ship& ship, const Rules& rules, std::int64_t movement) {
    const Refitter refitter(ship, rules, movement);
    std::vector<Way> ways;
    for (const Change change :
         {Change::add_thrusters, Change::make_thrusters, Change::remove_others}) {
        if (std::optional<Way> way = refitter.by_steps(change)) {
            ways.push_back(std::move(*way));
        }
    }
    // A removal that narrows the ship replaces a plain one that loses more.
    if (std::optional<Way> way = refitter.by_flanks()) {
        std::erase_if(ways, [&](const Way& other) {
            return other.change == Change::remove_others &&
                   (other.squares == way->squares ||
                    (cost_of(other) >= cost_of(*way) &&
                     (way->emptied.empty() || other.emptied == way->emptied) &&
                     other.gains.movement <= way->gains.movement));
        });
        ways.push_back(std::move(*way));
    }
    return ways;
}

} // namespace starwright::grid
