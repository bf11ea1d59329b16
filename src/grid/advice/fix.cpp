#include "grid/advice/fix.hpp"

#include "base/text.hpp"
#include "grid/advice/suggestion.hpp"
#include "grid/model/part_names.hpp"
#include "grid/rules/legality.hpp"
#include "grid/text/notation.hpp"

#include <cstdlib>

namespace starwright::grid {
namespace {

std::vector<FindingAt> errors_of(std::vector<Finding> findings) {
    std::erase_if(findings,
                  [](const Finding& finding) { return finding.severity != Severity::error; });
    return places_of(findings);
}

/// Only a slip of one letter is put right. Anything else might be meant for any part.
Changes respelling(Square square, const Submission& drawn, const Parts& parts) {
    const std::string& typed =
        std::ranges::find(drawn.unreadable, square, &UnreadableSquare::square)->typed;
    const std::string key = name_key(first_characters(typed, Parts::longest_code));
    const Part part = parts.nearest(typed);
    if (key.size() < 2 || std::min(edit_distance(key, name_key(part.code)),
                                   edit_distance(key, name_key(title(part)))) > 1) {
        return {{square, ""}};
    }
    const std::optional<Compartment> faced = read_compartment(part.code + typed.back(), parts);
    return {{square, spell({square, part,
                            faced && faced->marked ? faced->marked
                                                   : sensible_facing(drawn.ship, part, square)})}};
}

/// For each kind of finding, the changes to try, with the gentlest first.
class FixFinder {
public:
    FixFinder(const Ship& ship, const Rules& rules)
        : ship_(&ship), rules_(&rules), axis_(line_of_symmetry(ship)) {}

    std::vector<Changes> candidates(const Finding& finding) && {
        switch (finding.code) {
        case Code::no_bridge:
            place_a_bridge();
            break;
        case Code::many_bridges:
            keep_one_bridge(finding.squares);
            break;
        case Code::asymmetric:
            even_up(finding.squares);
            break;
        case Code::part_asymmetric:
            add_with_twin(finding.squares.front(), spell(*ship_->at(finding.squares.front())));
            tries_.push_back({{finding.squares.front(), hull()}});
            break;
        case Code::no_facing:
        case Code::thruster_facing:
        case Code::shared_output:
        case Code::ammo_unused:
            turn(finding.squares);
            break;
        case Code::blocked:
            turn(finding.squares);
            clear_the_line(finding.squares.front(), finding.others.front());
            break;
        case Code::detached:
            join_up(finding.squares);
            break;
        case Code::immobile:
            add_thrust();
            break;
        default:
            break;
        }
        return std::move(tries_);
    }

private:
    static constexpr std::size_t most_tries = 24;

    static std::string hull() { return std::string(built_in(Kind::hull).code); }

    void add_with_twin(Square square, const std::string& text) {
        tries_.push_back(with_twins(*ship_, {{square, text}}, axis_, rules_->parts));
    }

    /// In place of the least missed part, and of those the nearest to the middle. Only hull goes
    /// sooner than an empty square on the line.
    void place_a_bridge() {
        const std::string bridge(built_in(Kind::bridge).code);
        const Box extent = ship_->extent();
        const auto from_middle = [&](Square square) {
            return std::pair(std::abs(2 * square.column - axis_.column_sum),
                             std::abs(2 * square.row - extent.top - extent.bottom()));
        };
        std::vector<std::pair<int, Square>> places;
        for (const Compartment& each : ship_->compartments()) {
            places.emplace_back(2 * worth(each.part), each.square);
            for (const Facing side : facings) {
                if (const Square beside = each.square.next(side);
                    ship_->at(beside) == nullptr && axis_.twin(beside) == beside) {
                    places.emplace_back(1, beside);
                }
            }
        }
        std::ranges::stable_sort(places, {}, [&](const auto& place) {
            return std::pair(place.first, from_middle(place.second));
        });
        for (std::size_t at = 0; at < std::min(places.size(), most_tries); ++at) {
            tries_.push_back({{places[at].second, bridge}});
        }
    }

    void keep_one_bridge(const std::vector<Square>& bridges) {
        const Square kept = std::ranges::min(bridges, {}, [&](Square square) {
            return std::abs(2 * square.column - axis_.column_sum);
        });
        Changes& changes = tries_.emplace_back();
        for (const Square square : bridges) {
            changes[square] = square == kept ? spell(*ship_->at(square)) : hull();
        }
    }

    void even_up(const std::vector<Square>& lone) {
        tries_.resize(3);
        for (const Square square : lone) {
            tries_[0][axis_.twin(square)] = spell(twin_of(*ship_->at(square)));
            tries_[1][axis_.twin(square)] = hull();
            tries_[2][square] = "";
        }
    }

    /// A twin that is the part's mirror image turns with it, if that does no harm.
    void turn(std::span<const Square> squares) {
        constexpr std::size_t most_turned = 4;
        for (const Square square : squares.first(std::min(squares.size(), most_turned))) {
            Compartment part = *ship_->at(square);
            const Compartment* twin = ship_->at(axis_.twin(square));
            const bool is_paired =
                twin != nullptr && twin->square != square && spell(*twin) == spell(twin_of(part));
            for (const Facing way :
                 {sensible_facing(*ship_, part.part, square).value_or(Facing::north), Facing::north,
                  Facing::east, Facing::west, Facing::south}) {
                part.marked = way;
                if (is_paired && std::ranges::count(squares, twin->square) == 0) {
                    add_with_twin(square, spell(part));
                }
                tries_.push_back({{square, spell(part)}});
            }
        }
    }

    /// The part changes places with what is in its way, or else that goes.
    void clear_the_line(Square part, Square blocker) {
        const Changes swapped{{part, spell(*ship_->at(blocker))},
                              {blocker, spell(*ship_->at(part))}};
        tries_.push_back(swapped);
        tries_.push_back(with_twins(*ship_, swapped, axis_, rules_->parts));
        add_with_twin(blocker, "");
        add_with_twin(part, hull());
    }

    void join_up(const std::vector<Square>& loose) {
        for (const Square square : loose) {
            for (const Facing side : facings) {
                if (tries_.size() < most_tries && ship_->at(square.next(side)) == nullptr) {
                    add_with_twin(square.next(side), hull());
                }
            }
        }
    }

    void add_thrust() {
        for (const Suggestion& suggestion : refits(ship_->as_built(), *rules_, 1)) {
            if (suggestion.change == Change::add_thrusters) {
                tries_.push_back(changes_of(suggestion));
            }
        }
    }

    const Ship* ship_;
    const Rules* rules_;
    Axis axis_;
    std::vector<Changes> tries_;
};

} // namespace

Changes fix_for(const Finding& finding, const Submission& drawn, const Rules& rules) {
    if (finding.code == Code::unreadable) {
        return respelling(finding.squares.front(), drawn, rules.parts);
    }
    const Ship& ship = drawn.ship;
    const std::vector<FindingAt> before = errors_of(inspect_design(ship, rules));
    const FindingAt mended{finding.code,
                           finding.squares.empty() ? Square() : finding.squares.front()};
    for (Changes& changes : FixFinder(ship, rules).candidates(finding)) {
        // A twin may hold the same already.
        std::erase_if(changes, [&](const auto& change) {
            const Compartment* there = ship.at(change.first);
            return (there != nullptr ? spell(*there) : "") == change.second;
        });
        if (changes.empty() || !std::ranges::all_of(changes, [&](const auto& change) {
                return ship.frame().contains(change.first);
            })) {
            continue;
        }
        const Ship fixed = changed_ship(ship, changes, rules.parts);
        const std::vector<Finding> after = inspect_design(fixed, rules);
        const bool remains = std::ranges::any_of(after, [&](const Finding& other) {
            return other.code == finding.code &&
                   (finding.squares.empty() ||
                    std::ranges::count(other.squares, mended.second) > 0);
        });
        if (fixed.size() > 0 && !remains && std::ranges::includes(before, errors_of(after))) {
            return changes;
        }
    }
    return {};
}

} // namespace starwright::grid
