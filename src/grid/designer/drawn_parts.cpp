#include "grid/designer/drawn_parts.hpp"

#include "base/phrase.hpp"
#include "grid/model/part_names.hpp"
#include "grid/text/notation.hpp"
#include "messages/drawing.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

std::optional<Facing> aim_of(const Compartment& compartment) {
    return is_gun(compartment.part) ? compartment.marked : std::nullopt;
}

bool is_unaimed(const Compartment& compartment) {
    return is_gun(compartment.part) && !compartment.marked;
}

/// What is left of each wish, as drawn parts are set against them.
class Stock {
public:
    explicit Stock(std::vector<Wish> wishes) : left_(std::move(wishes)) {}

    /// The wish for its own facing comes first, then that for any. A gun that has no facing may
    /// meet any wish for its part.
    std::optional<int> take(const Compartment& compartment) {
        for (int pass = 0; pass < 3; ++pass) {
            const auto wish = std::ranges::find_if(left_, [&](const Wish& each) {
                const std::array suits{each.facing == aim_of(compartment), !each.facing,
                                       is_unaimed(compartment)};
                return each.part.code == compartment.part.code && each.count > 0 &&
                       suits.at(static_cast<std::size_t>(pass));
            });
            if (wish != left_.end()) {
                --wish->count;
                return static_cast<int>(wish - left_.begin());
            }
        }
        return std::nullopt;
    }

private:
    std::vector<Wish> left_;
};

bool covers(const Wish& wish, const Compartment& compartment) {
    return wish.part.code == compartment.part.code &&
           (!wish.facing || wish.facing == aim_of(compartment));
}

std::string too_few(const Pin& pin, const std::vector<Wish>& wishes, const Draft& draft) {
    const Compartment& extra = pin.compartment;
    if (pin.twin_of) {
        return say(msg::drawing::twin_not_wished,
                   capitalised(mention({*pin.twin_of, extra.part, std::nullopt})),
                   extra.square.name(), extra.part.code);
    }
    const auto found =
        std::ranges::find_if(wishes, [&](const Wish& wish) { return covers(wish, extra); });
    const Wish wish = found == wishes.end() ? Wish{extra.part, aim_of(extra)} : *found;
    const auto drawn = std::ranges::count_if(draft.pins, [&](const Pin& each) {
        return !each.twin_of && covers(wish, each.compartment);
    });
    return say(msg::drawing::wish_below_drawn.for_count(drawn), spell({{}, wish.part, wish.facing}),
               wish.count, drawn);
}

/// The pinned thrusters of the kind that the designer adds are wished for like any others.
void add_pinned_thrusters(Needs& needs) {
    const auto count = std::ranges::count_if(needs.draft.pins, [&](const Pin& pin) {
        return pin.compartment.part.code == needs.thruster.code;
    });
    if (needs.adds_thrusters && count > 0) {
        needs.thruster_parts.push_back({needs.thruster, std::nullopt, count});
        needs.thrusters += static_cast<int>(count);
        needs.thrust += count * needs.thruster.figures.thrust;
    }
}

} // namespace

std::vector<Wish> totals_of(const Wishes& wishes, const Rules& rules) {
    std::vector<Wish> totals = wishes.parts;
    const std::string hull = rules.parts.of(Kind::hull).code;
    const std::string thruster = wishes.thruster.value_or(rules.parts.of(Kind::thruster)).code;
    Stock stock(wishes.parts);
    for (const bool unaimed : {false, true}) {
        for (const Compartment& drawn : wishes.drawing.compartments()) {
            const auto is_for_it = [&](const Wish& wish) { return covers(wish, drawn); };
            const auto could_meet = [&](const Wish& wish) {
                return wish.part.code == drawn.part.code &&
                       (!unaimed || !wish.facing ||
                        wishes.drawing.first_in_line(drawn.square, *wish.facing) == nullptr);
            };
            if (is_unaimed(drawn) != unaimed || drawn.part.code == hull ||
                drawn.part.code == thruster ||
                (std::ranges::any_of(wishes.parts, could_meet) && stock.take(drawn)) ||
                std::ranges::any_of(wishes.parts, is_for_it)) {
                continue;
            }
            const auto own = std::ranges::find_if(totals, [&](const Wish& wish) {
                return wish.part.code == drawn.part.code && wish.facing == aim_of(drawn);
            });
            ++(own == totals.end() ? totals.emplace_back(Wish{drawn.part, aim_of(drawn)}) : *own)
                  .count;
        }
    }
    return totals;
}

std::string allot_pins(Needs& needs) {
    add_pinned_thrusters(needs);
    for (const Wish& wish : needs.body_parts) {
        needs.loose.push_back(static_cast<int>(wish.count));
    }
    const std::vector<Pin>& pins = needs.draft.pins;
    needs.wish_of_pin.resize(pins.size());
    Stock body(needs.body_parts);
    Stock thrusters(needs.thruster_parts);
    for (const bool unaimed : {false, true}) {
        for (std::size_t index = 0; index < pins.size(); ++index) {
            const Compartment& pinned = pins[index].compartment;
            const bool is_thruster = pinned.is(Kind::thruster);
            if (is_unaimed(pinned) != unaimed) {
                continue;
            }
            const std::optional<int> wish = (is_thruster ? thrusters : body).take(pinned);
            if (!wish) {
                return too_few(pins[index], is_thruster ? needs.thruster_parts : needs.body_parts,
                               needs.draft);
            }
            needs.wish_of_pin[index] = *wish;
            if (!is_thruster && !pins[index].lacks_facing()) {
                --needs.loose[static_cast<std::size_t>(*wish)];
            }
        }
    }
    return {};
}

void leave_out_pins(Needs& needs) {
    if (needs.draft.empty()) {
        return;
    }
    needs.guns = {};
    for (std::size_t index = 0; Wish wish : needs.body_parts) {
        wish.count = needs.loose[index++];
        needs.guns.add(wish);
    }
    needs.unpaired.necks = 0; // A pinned gun may stand on one, and the search would not count it.

    std::vector<Wish> paired = needs.thruster_parts;
    needs.unpaired.thrusters = 0;
    for (std::size_t index = 0; const Pin& pin : needs.draft.pins) {
        const auto wish = static_cast<std::size_t>(needs.wish_of_pin[index++]);
        if (pin.compartment.is(Kind::thruster) && needs.draft.squares_in(pin.berth.lane) == 1) {
            ++needs.unpaired.thrusters;
            --paired[wish].count;
        }
    }
    for (const Wish& wish : paired) {
        needs.unpaired.thrusters += static_cast<int>(wish.count % 2);
    }
}

} // namespace starwright::grid
