#include "grid/designer/needs.hpp"

#include "grid/designer/drawn_ammo.hpp"
#include "grid/designer/drawn_parts.hpp"

#include <algorithm>
#include <map>

namespace starwright::grid {
namespace {

/// The twin of a side gun is the other end of its row, which can't face the same way.
void count_unpaired(const Part& part, int count, const Guns& guns, Unpaired& unpaired) {
    const int odd = count % 2;
    if (part.kind == Kind::thruster) {
        unpaired.thrusters += odd;
        return;
    }
    const int necks = std::max(0, 2 * std::max(guns.east, guns.west) - count);
    unpaired.necks += necks;
    unpaired.body += std::max(odd, necks);
    unpaired.bows += guns.north == count ? odd : 0;
    unpaired.sterns += guns.south == count ? odd : 0;
}

Unpaired unpaired_of(const Needs& needs) {
    struct Tally {
        const Part* part = nullptr;
        int count = 0;
        Guns guns;
    };
    std::map<std::string_view, Tally> by_code;
    for (const std::vector<Wish>* list : {&needs.body_parts, &needs.thruster_parts}) {
        for (const Wish& wish : *list) {
            if (wish.part.needs_matching_twin()) {
                Tally& tally = by_code[wish.part.code];
                tally.part = &wish.part;
                tally.count += static_cast<int>(wish.count);
                tally.guns.add(wish);
            }
        }
    }
    Unpaired unpaired;
    for (const auto& [code, tally] : by_code) {
        count_unpaired(*tally.part, tally.count, tally.guns, unpaired);
    }
    return unpaired;
}

void include(const Wish& wish, Needs& needs) {
    const int count = static_cast<int>(wish.count);
    if (wish.part.kind == Kind::thruster) {
        needs.thruster_parts.push_back(wish);
        needs.thrusters += count;
        needs.thrust += count * wish.part.figures.thrust;
    } else {
        needs.body_parts.push_back(wish);
        needs.body += count;
        needs.guns.add(wish);
    }
}

bool contradicts_itself(const Needs& needs) {
    std::int64_t bridges = 0;
    bool weapons = false;
    bool bays = false;
    for (const Wish& wish : needs.body_parts) {
        const Kind kind = wish.part.kind;
        // Such a bay points into space, and such a bridge has a side with no cover.
        if (wish.part.unobstructed &&
            (kind == Kind::ammo || (kind == Kind::bridge && needs.cover > 0))) {
            return true;
        }
        bridges += kind == Kind::bridge ? wish.count : 0;
        weapons = weapons || kind == Kind::weapon;
        bays = bays || kind == Kind::ammo;
    }
    const Guns& guns = needs.guns;
    return bridges != 1 || (bays && !weapons) || needs.body + needs.thrusters > grid_squares ||
           std::max({guns.north, guns.east, guns.south, guns.west}) > game_grid_side ||
           guns.total() > 4 * game_grid_side || 2 * needs.cover >= game_grid_side ||
           needs.unpaired.bows > 1 || needs.unpaired.sterns > 1 ||
           needs.unpaired.body + needs.unpaired.thrusters > game_grid_side;
}

} // namespace

void Guns::add(const Wish& wish) {
    if (!is_gun(wish.part)) {
        return;
    }
    const int count = static_cast<int>(wish.count);
    north += wish.facing == Facing::north ? count : 0;
    east += wish.facing == Facing::east ? count : 0;
    south += wish.facing == Facing::south ? count : 0;
    west += wish.facing == Facing::west ? count : 0;
    any_way += wish.facing ? 0 : count;
}

namespace {

/// None if a wish is past all measure.
std::optional<Needs> counted_needs(const Wishes& wishes, const Rules& rules) {
    const auto within_grid = [](std::int64_t squares) {
        return static_cast<int>(std::min<std::int64_t>(squares, game_grid_side));
    };
    Needs needs;
    needs.thruster = wishes.thruster.value_or(rules.parts.of(Kind::thruster));
    needs.hull = rules.parts.of(Kind::hull);
    needs.cover = within_grid(wishes.cover);
    needs.chain = within_grid(wishes.chain.value_or(game_grid_side));
    needs.counts_width = rules.counts_width();
    const Part& bridge = rules.parts.of(Kind::bridge);
    bool adds_bridge = true;
    for (const Wish& wish : totals_of(wishes, rules)) {
        if (wish.count > grid_squares) {
            return std::nullopt;
        }
        needs.adds_thrusters = needs.adds_thrusters && wish.part.code != needs.thruster.code;
        needs.adds_hull = needs.adds_hull && wish.part.code != needs.hull.code;
        adds_bridge = adds_bridge && wish.part.code != bridge.code &&
                      (wish.part.kind != Kind::bridge || wish.count == 0);
        if (wish.count > 0) {
            include(wish, needs);
        }
    }
    if (adds_bridge) {
        include({bridge, std::nullopt, 1}, needs);
    }
    needs.unpaired = unpaired_of(needs);
    needs.draft = draft_of(wishes, rules);
    if (needs.draft.conflict.empty()) {
        needs.draft.conflict = allot_pins(needs);
    }
    if (needs.draft.conflict.empty()) {
        needs.draft.conflict = starved_bay(needs);
    }
    return needs;
}

} // namespace

std::optional<Needs> needs_of(const Wishes& wishes, const Rules& rules) {
    std::optional<Needs> needs = counted_needs(wishes, rules);
    if (!needs || !needs->draft.conflict.empty() || contradicts_itself(*needs)) {
        return std::nullopt;
    }
    leave_out_pins(*needs);
    needs->bays_within_reach = bays_within_reach(*needs);
    return needs;
}

std::string conflict_in(const Wishes& wishes, const Rules& rules) {
    const std::optional<Needs> needs = counted_needs(wishes, rules);
    return needs ? needs->draft.conflict : "";
}

} // namespace starwright::grid
