#include "grid/design/refit.hpp"

#include "grid/model/stats.hpp"
#include "grid/rules/legality.hpp"
#include "grid/rules/symmetry.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

namespace starwright::grid {
namespace {

/// Each trial judges the whole ship, so this keeps the answer quick on the largest.
constexpr int most_trials = 60;

/// One square on the centre line or with no twin, or two twins.
using Step = std::vector<Square>;

/// What a designer misses least comes first.
constexpr std::array<Kind, 7> spare_kinds{Kind::hull,    Kind::armor, Kind::shield, Kind::battery,
                                          Kind::reactor, Kind::ammo,  Kind::weapon};

std::ptrdiff_t worth(const Compartment& compartment) {
    return std::ranges::find(spare_kinds, compartment.part.kind) - spare_kinds.begin();
}

bool is_spare(const Compartment& compartment) {
    return worth(compartment) < std::ssize(spare_kinds);
}

/// How much is wrong with a design, leaving out the warnings that follow from its Movement.
std::size_t faults_of(const Ship& ship, const Rules& rules) {
    std::size_t count = 0;
    for (const Finding& finding : inspect_design(ship, rules)) {
        if (finding.code != Code::immobile && finding.code != Code::width_reading) {
            count += std::max<std::size_t>(finding.squares.size(), 1);
        }
    }
    return count;
}

class Refit {
public:
    Refit(const Ship& ship, const Rules& rules)
        : rules_(&rules), axis_(line_of_symmetry(ship)), ship_(ship),
          counts_(stats_of(ship, rules).counts), faults_(faults_of(ship, rules)) {}

    /// This changes the ship, so each kind of change needs a copy of its own.
    std::optional<Way> reach(Change change, std::int64_t movement) && {
        change_ = change;
        while (counts_.movement(*rules_) < movement) {
            const std::optional<std::int64_t> needed = squares_needed(movement);
            if (!needed || !take_a_step(*needed % 2 == 1 ? 1 : 2)) {
                return std::nullopt;
            }
        }
        std::ranges::sort(changed_);
        return Way{change_, std::ssize(changed_), counts_.movement(*rules_).value(), changed_};
    }

private:
    /// By the arithmetic alone. None if it is more than the trials left could change.
    [[nodiscard]] std::optional<std::int64_t> squares_needed(std::int64_t movement) const {
        const std::int64_t thrust = rules_->parts.of(Kind::thruster).figures.thrust;
        Counts after = counts_;
        for (int count = 1; count <= 2 * trials_left_; ++count) {
            after.thrust += change_ == Change::remove_others ? 0 : thrust;
            after.compartments += change_ == Change::add_thrusters ? 1 : 0;
            after.compartments -= change_ == Change::remove_others ? 1 : 0;
            if (after.compartments < 1) {
                break;
            }
            if (after.movement(*rules_) >= movement) {
                return count;
            }
        }
        return std::nullopt;
    }

    /// The squares behind each column: first behind a chain, then the furthest south.
    [[nodiscard]] std::vector<Square> open_sterns() const {
        std::map<int, Square> sterns;
        for (const Compartment& compartment : ship_.compartments()) {
            sterns[compartment.square.column] = compartment.square.next(Facing::south);
        }
        std::vector<Square> squares;
        squares.reserve(sterns.size());
        for (const auto& [column, square] : sterns) {
            squares.push_back(square);
        }
        std::ranges::stable_sort(squares, std::greater(), [&](Square square) {
            return std::pair(ship_.has(Kind::thruster, square.next(Facing::north)), square.row);
        });
        return squares;
    }

    /// The least missed first, and of those the ones with the fewest neighbours to cut off.
    [[nodiscard]] std::vector<Square> spares() const {
        std::vector<std::tuple<std::ptrdiff_t, std::ptrdiff_t, Square>> ranked;
        for (const Compartment& compartment : ship_.compartments()) {
            const Compartment* twin = ship_.at(axis_.twin(compartment.square));
            const Compartment* behind = ship_.at(compartment.square.next(Facing::south));
            const bool can_exhaust = behind == nullptr || behind->is(Kind::thruster);
            if (is_spare(compartment) && (twin == nullptr || is_spare(*twin)) &&
                (can_exhaust || change_ == Change::remove_others)) {
                const auto neighbours =
                    4 - std::ranges::count(ship_.around(compartment.square), nullptr);
                ranked.emplace_back(
                    std::max(worth(compartment), twin != nullptr ? worth(*twin) : 0), neighbours,
                    compartment.square);
            }
        }
        std::ranges::sort(ranked);
        std::vector<Square> squares;
        squares.reserve(ranked.size());
        for (const auto& entry : ranked) {
            squares.push_back(std::get<Square>(entry));
        }
        return squares;
    }

    [[nodiscard]] Step step_at(Square square) const {
        const Square twin = axis_.twin(square);
        const bool alone =
            twin == square || (change_ != Change::add_thrusters && ship_.at(twin) == nullptr);
        return alone ? Step{square} : Step{square, twin};
    }

    /// Tries the steps of the size wanted, and then the others.
    bool take_a_step(std::size_t size) {
        std::vector<Square> squares = change_ == Change::add_thrusters ? open_sterns() : spares();
        std::stable_partition(squares.begin(), squares.end(),
                              [&](Square square) { return step_at(square).size() == size; });
        for (const Square square : squares) {
            if (refused_.contains(square)) {
                continue;
            }
            if (trials_left_-- == 0) {
                return false;
            }
            const Step step = step_at(square);
            if (try_step(step)) {
                return true;
            }
            refused_.insert(step.begin(), step.end());
        }
        return false;
    }

    [[nodiscard]] bool has_room_for(const Step& step) const {
        if (change_ == Change::remove_others) {
            return ship_.size() - std::ssize(step) >= rules_->min.value_or(0);
        }
        const auto is_free = [&](Square square) {
            return ship_.at(square) == nullptr && !ship_.has_wing(square) &&
                   square.column >= ship_.extent().left &&
                   square.column <= ship_.extent().right() &&
                   ship_.drawing().with(square).height <= most_squares_across;
        };
        return change_ == Change::make_thrusters ||
               (ship_.size() + std::ssize(step) <= size_limit(*rules_) &&
                std::ranges::all_of(step, is_free));
    }

    bool try_step(const Step& step) {
        if (!has_room_for(step)) {
            return false;
        }
        std::vector<Compartment> all(ship_.compartments().begin(), ship_.compartments().end());
        for (const Square square : step) {
            std::erase_if(all, [square](const Compartment& c) { return c.square == square; });
            if (change_ != Change::remove_others) {
                all.push_back({square, rules_->parts.of(Kind::thruster), Facing::south});
            }
        }
        Ship next(ship_.frame(), std::move(all), {ship_.wings().begin(), ship_.wings().end()});
        const Counts counts = stats_of(next, *rules_).counts;
        const std::size_t faults = faults_of(next, *rules_);
        if (counts.width > counts_.width || faults > faults_) {
            return false;
        }
        ship_ = std::move(next);
        counts_ = counts;
        faults_ = faults;
        changed_.insert(changed_.end(), step.begin(), step.end());
        return true;
    }

    const Rules* rules_;
    Change change_{};
    Axis axis_;
    Ship ship_;
    Counts counts_;
    std::size_t faults_;
    std::vector<Square> changed_;
    std::set<Square> refused_;
    int trials_left_ = most_trials;
};

} // namespace

std::int64_t size_limit(const Rules& rules) {
    return std::min<std::int64_t>(rules.max.value_or(most_compartments), most_compartments);
}

std::vector<Way> refits(const Ship& ship, const Rules& rules, std::int64_t movement) {
    const Refit start(ship, rules);
    std::vector<Way> ways;
    for (const Change change :
         {Change::add_thrusters, Change::make_thrusters, Change::remove_others}) {
        if (std::optional<Way> way = Refit(start).reach(change, movement)) {
            ways.push_back(std::move(*way));
        }
    }
    return ways;
}

} // namespace starwright::grid
