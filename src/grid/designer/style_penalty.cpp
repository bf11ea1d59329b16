// The weights here are a matter of taste, and were set by looking at cards.

#include "grid/designer/appeal.hpp"

namespace starwright::grid {
namespace {

int edges(const Outline& outline, const SizePlan& plan) {
    int count = 0;
    for (int row = 0; row <= outline.rows; ++row) {
        const Lanes filled = outline.filled_at(row);
        count += plan.squares(filled ^ outline.filled_at(row - 1));
        count += 2 * count_lanes(filled ^ filled >> 1U);
    }
    return count;
}

/// A ship should swell from a narrow bow, with no holes, and look as wide as it counts.
int of_shape(const Outline& outline, const SizePlan& plan) {
    int cost = 2 * edges(outline, plan);
    int fullest = 0;
    int reach = 0; // of the row before
    bool narrowed = false;
    for (int row = 0; row < outline.rows; ++row) {
        const Lanes filled = outline.filled[row];
        const int end = outermost(filled) + 1;
        const int gaps = plan.squares((lane_bit(end) - 1) & ~filled);
        cost += gaps * (outline.body(row) == 0 ? 1 : 5);
        const int swell = std::max(end - reach - 1, 0);
        cost += swell * (row == 0 ? 6 : 4);
        cost += narrowed && end > reach ? 12 : 0;
        cost += row > 0 && filled == plan.centre() ? 9 : 0; // One hit cuts a ship in two there.
        narrowed = narrowed || end < reach;
        reach = end;
        fullest = std::max(fullest, plan.squares(filled));
    }
    return cost + (fullest < plan.width ? 30 : 0);
}

/// A hit on a link stops all that are ahead of it. Chains look right at the stern.
int of_chains(const Outline& outline, const SizePlan& plan) {
    int cost = 0;
    int longest = 0;
    for (int lane = 0; lane < plan.lanes(); ++lane) {
        int links = 0;
        int behind = 0;
        for (int row = 0; row < outline.rows; ++row) {
            links += has_lane(outline.thrusters[row], lane) ? 1 : 0;
            behind += links > 0 && !has_lane(outline.thrusters[row], lane) ? 1 : 0;
        }
        cost += plan.squares(lane_bit(lane)) * (links * links + behind * behind);
        longest = std::max(longest, links);
    }
    return cost + 4 * longest;
}

/// What is added should leave the drawing's bow and its hollows as they are.
int of_additions(const Outline& outline, const SizePlan& plan, const Draft& draft) {
    int cost = 0;
    for (int row = 0; !draft.empty() && row < outline.rows; ++row) {
        const int on_grid = outline.top + row;
        cost += on_grid < draft.top ? 16 * plan.squares(outline.filled[row]) : 0;
        for (Lanes rest = outline.filled[row]; rest != 0; rest &= rest - 1) {
            const int lane = std::countr_zero(rest);
            cost += has_lane(draft.hollow[lane], on_grid) ? 24 * draft.squares_in(lane) : 0;
        }
    }
    return cost;
}

int of_ammo(const AmmoRouter& router) {
    int cost = 0;
    for (const AmmoRouter::Magazine& magazine : router.magazines()) {
        cost += 6 * magazine.bays * magazine.bays + 2 * magazine.links;
        cost += magazine.bays == 0 ? 30 : 0;
    }
    return cost;
}

int of_bridge(const Deck& deck, Spot spot) {
    constexpr Indexed<int, 4> by_cover{{14, 4, 1, 0}};
    int cost = 6 * deck.lane_of(spot) + by_cover[std::min(deck.cover(spot, Facing::north), 3)];
    for (const Facing side : facings) {
        cost += by_cover[std::min(deck.cover(spot, side), 3)];
    }
    return cost;
}

int of_parts(const Deck& deck, const Needs& needs) {
    const auto kind_on = [&](Spot spot) {
        const int wish = deck.holds(spot);
        const Kind other = wish == Deck::bay ? Kind::ammo : Kind::hull;
        return wish < 0 ? other : needs.body_parts[static_cast<std::size_t>(wish)].part.kind;
    };
    int cost = 0;
    for (const Spot spot : deck.body()) {
        const Kind kind = kind_on(spot);
        if (kind == Kind::bridge) {
            cost += of_bridge(deck, spot);
        } else if (kind != kind_on(deck.twin(spot))) {
            cost += kind == Kind::weapon ? 4 : 1;
        }
    }
    return cost;
}

} // namespace

int style_penalty(const PartPlacer& placer, const Needs& needs) {
    const Deck& deck = placer.deck();
    return of_shape(deck.outline(), deck.plan()) + of_chains(deck.outline(), deck.plan()) +
           of_additions(deck.outline(), deck.plan(), needs.draft) + of_ammo(placer.router()) +
           of_parts(deck, needs);
}

} // namespace starwright::grid
