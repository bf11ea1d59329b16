#include "grid/designer/part_placer.hpp"

#include <cstdlib>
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

PartPlacer::PartPlacer(const Needs& needs)
    : needs_(&needs), order_(needs.body_parts.size()), placements_(needs.body_parts.size()),
      ends_(needs) {
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, {}, [this](int index) {
        const Wish& wish = wish_at(index);
        return std::tuple(stage_of(wish),
                          wish.part.symmetric ? std::string_view(wish.part.code) : "",
                          is_sideways(wish.facing), wish.count % 2 == 0);
    });
}

void PartPlacer::list_turns(const std::vector<int>& counts) {
    counts_ = counts;
    turns_.clear();
    loose_bays_ = 0;
    const auto count_of = [&](int index) { return counts[static_cast<std::size_t>(index)]; };
    // A bay that needs a twin may be fed only through other bays, so then they all take turns.
    const bool bays_take_turns = std::ranges::any_of(order_, [&](int index) {
        return stage_of(wish_at(index)) == Stage::twinned_bay && count_of(index) > 0;
    });
    for (const int index : order_) {
        const Stage stage = stage_of(wish_at(index));
        const int count = count_of(index);
        if (stage == Stage::bay && !bays_take_turns) {
            loose_bays_ += count;
        } else if (stage != Stage::anywhere) {
            for (int before = 0; before < count; ++before) {
                turns_.push_back({index, before, count - before - 1, 0});
            }
        }
    }
    for (std::size_t next = turns_.size(); next-- > 1;) {
        Turn& turn = turns_[next - 1];
        if (wish_at(turn.wish).part.code == wish_at(turns_[next].wish).part.code) {
            turn.after_alike = turns_[next].after_alike + 1;
        }
    }
}

const Wish& PartPlacer::wish_at(int index) const {
    return needs_->body_parts[static_cast<std::size_t>(index)];
}

int PartPlacer::jitter(int place, int range) const {
    const auto seed =
        static_cast<std::uint64_t>(shuffle_seed_) << 16U | static_cast<std::uint64_t>(place);
    return shuffle_seed_ == 0 ? 0 : Random(seed).below(range);
}

/// Twins get the same rank, so that they are taken together.
int PartPlacer::gun_rank(Spot spot, Facing facing, const Wish& wish) const {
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
    return rank + (facing == Facing::north ? 0 : 40) + jitter(game_grid_side + lane, 16);
}

int PartPlacer::steps_to_weapon(Spot spot) const {
    int least = 2 * game_grid_side;
    for (const Turn& turn : turns_) {
        if (!is_gun(wish_at(turn.wish).part)) {
            break;
        }
        if (wish_at(turn.wish).part.kind == Kind::weapon) {
            const Spot gun = placements_[static_cast<std::size_t>(turn.wish)]
                                        [static_cast<std::size_t>(turn.placement)]
                                            .spot;
            least = std::min(least, std::abs(Deck::row_of(gun) - Deck::row_of(spot)) +
                                        std::abs(Deck::column_of(gun) - Deck::column_of(spot)));
        }
    }
    return least;
}

int PartPlacer::inner_rank(Spot spot, const Wish& wish) const {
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

void PartPlacer::list_placements(int wish) {
    const Wish& wanted = wish_at(wish);
    const bool needs_line = is_gun(wanted.part);
    const int cover = wanted.part.kind == Kind::bridge ? needs_->cover : 0;
    std::vector<Placement>& placements = placements_[static_cast<std::size_t>(wish)];
    placements.clear();
    for (const Spot spot : deck_.body()) {
        if (deck_.holds(spot) != Deck::vacant || deck_.least_cover(spot) < cover) {
            continue;
        }
        if (!needs_line) {
            placements.push_back({inner_rank(spot, wanted), spot, Facing::north});
            continue;
        }
        for (const Facing facing : facings) {
            if (wanted.facing.value_or(facing) == facing && deck_.cover(spot, facing) == 0 &&
                has_free_output(deck_, *needs_, spot, facing)) {
                placements.push_back({gun_rank(spot, facing, wanted), spot, facing});
            }
        }
    }
    std::ranges::sort(placements, {}, [this](const Placement& placement) {
        return std::tuple(placement.rank, std::min(placement.spot, deck_.twin(placement.spot)),
                          placement.spot, placement.facing);
    });
}

/// Moves a compartment on to its next berth, leaving enough for the rest of its wish.
bool PartPlacer::place(Turn& turn, int unmatched, StepBudget& budget) {
    const Part& part = wish_at(turn.wish).part;
    const std::vector<Placement>& placements = placements_[static_cast<std::size_t>(turn.wish)];
    while (++turn.placement + turn.after < std::ssize(placements)) {
        budget.spend(1);
        const Placement& placement = placements[static_cast<std::size_t>(turn.placement)];
        if (deck_.holds(placement.spot) != Deck::vacant ||
            (is_gun(part) && !has_free_output(deck_, *needs_, placement.spot, placement.facing))) {
            continue;
        }
        turn.unmatched = unmatched;
        if (part.symmetric && deck_.twin(placement.spot) != placement.spot) {
            const int twin = deck_.holds(deck_.twin(placement.spot));
            if (twin >= 0 && wish_at(twin).part.code != part.code) {
                continue;
            }
            turn.unmatched += twin >= 0 ? -1 : 1;
        }
        if (turn.unmatched <= turn.after_alike) {
            deck_.put(placement.spot, turn.wish, placement.facing);
            return true;
        }
    }
    return false;
}

SearchOutcome PartPlacer::fill(const Outline& outline, const SizePlan& plan, int shuffle_seed,
                               StepBudget& budget) {
    shuffle_seed_ = shuffle_seed;
    deck_.lay(outline, plan);
    budget.spend(plan.size() / 2);
    const auto has_cover = [this](Spot spot) { return deck_.least_cover(spot) >= needs_->cover; };
    const std::optional<Berth> bridge = needs_->draft.bridge;
    lacking_ = grid_squares;
    if (bridge ? !has_cover(deck_.spot_of(*bridge))
               : std::ranges::none_of(deck_.body(), has_cover)) {
        return SearchOutcome::impossible;
    }
    ends_.start(deck_);
    while (ends_.next(deck_, budget)) {
        if (ends_.left() != counts_) {
            list_turns(ends_.left());
        }
        if (const SearchOutcome outcome = take_turns(budget);
            outcome != SearchOutcome::impossible) {
            return outcome;
        }
    }
    lacking_ += ends_.unreached();
    return ends_.is_over() ? SearchOutcome::impossible : SearchOutcome::unsure;
}

SearchOutcome PartPlacer::take_turns(StepBudget& budget) {
    const SizePlan& plan = deck_.plan();
    std::size_t depth = 0;
    for (bool onward = true; !budget.is_spent();) {
        lacking_ = std::min(lacking_, static_cast<int>(turns_.size() - depth) + loose_bays_ + 1);
        if (depth == turns_.size()) {
            budget.spend(plan.body);
            if (router_.feed(deck_, *needs_, loose_bays_)) {
                return SearchOutcome::found;
            }
            lacking_ = std::min(lacking_, router_.unfed());
            if (depth == 0) {
                return SearchOutcome::impossible;
            }
            onward = false;
            --depth;
        }
        Turn& turn = turns_[depth];
        if (!onward) {
            const std::vector<Placement>& placements =
                placements_[static_cast<std::size_t>(turn.wish)];
            deck_.put(placements[static_cast<std::size_t>(turn.placement)].spot, Deck::vacant);
        } else if (turn.before == 0) {
            budget.spend(plan.body);
            list_placements(turn.wish);
            turn.placement = -1;
        } else {
            turn.placement = turns_[depth - 1].placement;
        }
        onward = place(turn, depth == 0 ? 0 : turns_[depth - 1].unmatched, budget);
        if (!onward && depth == 0) {
            return SearchOutcome::impossible;
        }
        depth = onward ? depth + 1 : depth - 1;
    }
    return SearchOutcome::unsure;
}

} // namespace starwright::grid
