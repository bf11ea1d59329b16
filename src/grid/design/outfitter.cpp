#include "grid/design/outfitter.hpp"

#include <numeric>
#include <tuple>

namespace starwright::grid {
namespace {

/// The parts with the fewest squares to choose from go first.
enum class Stage { twinned_gun, aimed_gun, free_gun, bridge, twinned, twinned_bay, bay, anywhere };

Stage stage_of(const Wish& wish) {
    const Part& part = wish.part;
    if (is_gun(part)) {
        const Stage single = wish.facing ? Stage::aimed_gun : Stage::free_gun;
        return part.symmetric ? Stage::twinned_gun : single;
    }
    if (part.kind == Kind::ammo) {
        return part.symmetric ? Stage::twinned_bay : Stage::bay;
    }
    if (part.kind == Kind::bridge) {
        return Stage::bridge;
    }
    return part.symmetric ? Stage::twinned : Stage::anywhere;
}

bool is_sideways(std::optional<Facing> facing) {
    return facing == Facing::east || facing == Facing::west;
}

} // namespace

Outfitter::Outfitter(const Needs& needs) : needs_(&needs), berths_(needs.body_parts.size()) {
    std::vector<int> order(needs.body_parts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](int index) {
        const Wish& wish = wish_at(index);
        return std::tuple(stage_of(wish),
                          wish.part.symmetric ? std::string_view(wish.part.code) : "",
                          is_sideways(wish.facing), wish.count % 2 == 0);
    });
    // A bay that needs a twin may be fed only through other bays, so then they all take turns.
    const bool bays_take_turns = std::ranges::any_of(
        needs.body_parts, [](const Wish& wish) { return stage_of(wish) == Stage::twinned_bay; });
    for (const int index : order) {
        const Stage stage = stage_of(wish_at(index));
        const int count = static_cast<int>(wish_at(index).count);
        if (stage == Stage::bay && !bays_take_turns) {
            loose_bays_ += count;
        } else if (stage != Stage::anywhere) {
            for (int before = 0; before < count; ++before) {
                turns_.push_back({index, before, count - before - 1, 0});
            }
        }
    }
    for (std::size_t next = turns_.size() - 1; next > 0; --next) {
        Turn& turn = turns_[next - 1];
        if (wish_at(turn.wish).part.code == wish_at(turns_[next].wish).part.code) {
            turn.after_alike = turns_[next].after_alike + 1;
        }
    }
}

const Wish& Outfitter::wish_at(int index) const {
    return needs_->body_parts[static_cast<std::size_t>(index)];
}

int Outfitter::jitter(int place, int range) const {
    const auto seed = static_cast<std::uint64_t>(taste_) << 16U | static_cast<std::uint64_t>(place);
    return taste_ == 0 ? 0 : Chance(seed).below(range);
}

/// Only a square in a corner of the outline can be the output of two parts.
bool Outfitter::has_free_output(Spot spot, Facing facing) const {
    const Spot output = spot + Deck::step(facing);
    if (Deck::row_of(output) < 0 || Deck::row_of(output) >= deck_.outline().rows) {
        return true;
    }
    return deck_.holds(output) != Deck::exhaust && std::ranges::none_of(facings, [&](Facing way) {
               const Spot other = output - Deck::step(way);
               return deck_.holds(other) >= 0 && deck_.facing(other) == way &&
                      is_gun(wish_at(deck_.holds(other)).part);
           });
}

/// Twins get the same rank, so that they are taken together.
int Outfitter::gun_rank(Spot spot, Facing facing, const Wish& wish) const {
    const int row = Deck::row_of(spot);
    const int lane = deck_.lane_of(spot);
    int rank = 0;
    for (const Facing side : facings) { // A square that other guns could use is better left.
        rank += deck_.cover(spot, side) == 0 ? 6 : 0;
    }
    rank += deck_.holds(spot - Deck::step(facing)) == Deck::vacant ? 0 : 8; // no room for a bay
    if (is_sideways(facing)) {
        // On the centre line, guns that may face either way take turns.
        rank += deck_.twin(spot) == spot && (row / 2 % 2 == 0) == (facing == Facing::east) ? 1 : 0;
        return rank + 20 + jitter(row, 16) + 2 * (deck_.plan().lanes() - lane);
    }
    if (deck_.twin(spot) == spot) {
        rank += wish.count % 2 == 1 || deck_.plan().columns == 1 ? -40 : 40;
    }
    return rank + (facing == Facing::north ? 0 : 40) + jitter(grid_side + lane, 16);
}

int Outfitter::steps_to_weapon(Spot spot) const {
    int least = 2 * grid_side;
    for (const Turn& turn : turns_) {
        if (!is_gun(wish_at(turn.wish).part)) {
            break;
        }
        if (wish_at(turn.wish).part.kind == Kind::weapon) {
            const Spot gun =
                berths_[static_cast<std::size_t>(turn.wish)][static_cast<std::size_t>(turn.berth)]
                    .spot;
            least = std::min(least, std::abs(Deck::row_of(gun) - Deck::row_of(spot)) +
                                        std::abs(Deck::column_of(gun) - Deck::column_of(spot)));
        }
    }
    return least;
}

int Outfitter::inner_rank(Spot spot, const Wish& wish) const {
    const int shuffle = jitter(std::max(spot, deck_.twin(spot)), 8);
    const Stage stage = stage_of(wish);
    if (stage == Stage::bridge) {
        return shuffle + 4 * deck_.lane_of(spot) - 12 * deck_.least_cover(spot) -
               3 * std::min(deck_.cover(spot, Facing::north), 3);
    }
    if (stage == Stage::bay) {
        return 4 * steps_to_weapon(spot) + shuffle;
    }
    int rank = shuffle;
    if (deck_.twin(spot) == spot) {
        rank += wish.count % 2 == 1 ? -8 : 8;
    }
    if (stage == Stage::twinned_bay) {
        return rank + 4 * std::max(steps_to_weapon(spot), steps_to_weapon(deck_.twin(spot)));
    }
    return rank - Deck::row_of(spot) +
           (wish.part.kind == Kind::armor ? 8 : -4) * deck_.least_cover(spot);
}

void Outfitter::list_berths(int wish) {
    const Wish& wanted = wish_at(wish);
    const bool needs_line = is_gun(wanted.part);
    const int cover = wanted.part.kind == Kind::bridge ? needs_->cover : 0;
    std::vector<Berth>& berths = berths_[static_cast<std::size_t>(wish)];
    berths.clear();
    for (const Spot spot : deck_.body()) {
        if (deck_.holds(spot) != Deck::vacant || deck_.least_cover(spot) < cover) {
            continue;
        }
        if (!needs_line) {
            berths.push_back({inner_rank(spot, wanted), spot, Facing::north});
            continue;
        }
        for (const Facing facing : facings) {
            if (wanted.facing.value_or(facing) == facing && deck_.cover(spot, facing) == 0 &&
                has_free_output(spot, facing)) {
                berths.push_back({gun_rank(spot, facing, wanted), spot, facing});
            }
        }
    }
    std::ranges::sort(berths, {}, [this](const Berth& berth) {
        return std::tuple(berth.rank, std::min(berth.spot, deck_.twin(berth.spot)), berth.spot,
                          berth.facing);
    });
}

/// Moves a compartment on to its next berth, leaving enough for the rest of its wish.
bool Outfitter::place(Turn& turn, int unmatched, Effort& effort) {
    const Part& part = wish_at(turn.wish).part;
    const std::vector<Berth>& berths = berths_[static_cast<std::size_t>(turn.wish)];
    while (++turn.berth + turn.after < std::ssize(berths)) {
        effort.spend(1);
        const Berth& berth = berths[static_cast<std::size_t>(turn.berth)];
        if (deck_.holds(berth.spot) != Deck::vacant ||
            (is_gun(part) && !has_free_output(berth.spot, berth.facing))) {
            continue;
        }
        turn.unmatched = unmatched;
        if (part.symmetric && deck_.twin(berth.spot) != berth.spot) {
            const int twin = deck_.holds(deck_.twin(berth.spot));
            if (twin >= 0 && wish_at(twin).part.code != part.code) {
                continue;
            }
            turn.unmatched += twin >= 0 ? -1 : 1;
        }
        if (turn.unmatched <= turn.after_alike) {
            deck_.put(berth.spot, turn.wish, berth.facing);
            return true;
        }
    }
    return false;
}

Outcome Outfitter::fill(const Outline& outline, const Plan& plan, int taste, Effort& effort) {
    taste_ = taste;
    deck_.lay(outline, plan);
    effort.spend(plan.size() / 2);
    const auto has_cover = [this](Spot spot) { return deck_.least_cover(spot) >= needs_->cover; };
    if (std::ranges::none_of(deck_.body(), has_cover)) {
        return Outcome::impossible;
    }
    std::size_t depth = 0;
    for (bool onward = true; !effort.is_spent();) {
        if (depth == turns_.size()) {
            effort.spend(plan.body);
            if (feeder_.feed(deck_, *needs_, loose_bays_)) {
                return Outcome::found;
            }
            onward = false;
            --depth;
        }
        Turn& turn = turns_[depth];
        if (!onward) {
            const std::vector<Berth>& berths = berths_[static_cast<std::size_t>(turn.wish)];
            deck_.put(berths[static_cast<std::size_t>(turn.berth)].spot, Deck::vacant);
        } else if (turn.before == 0) {
            effort.spend(plan.body);
            list_berths(turn.wish);
            turn.berth = -1;
        } else {
            turn.berth = turns_[depth - 1].berth;
        }
        onward = place(turn, depth == 0 ? 0 : turns_[depth - 1].unmatched, effort);
        if (!onward && depth == 0) {
            return Outcome::impossible;
        }
        depth = onward ? depth + 1 : depth - 1;
    }
    return Outcome::unsure;
}

} // namespace starwright::grid
