#include "grid/designer/loose_ends.hpp"

#include <utility>

namespace starwright::grid {

LooseEnds::LooseEnds(const Needs& needs) : needs_(&needs) {
    const auto add = [this](bool bays, bool opens_an_end) {
        for (int index = 0; const Wish& wish : needs_->body_parts) {
            for (const Facing facing : facings) {
                if ((bays ? wish.part.kind == Kind::ammo : is_gun(wish.part)) &&
                    wish.facing.value_or(facing) == facing) {
                    options_.push_back({index, facing, opens_an_end});
                }
            }
            ++index;
        }
    };
    if (!needs.draft.empty()) { // What closes an end comes first.
        add(false, false);
        add(true, false);
        add(true, true);
    }
}

const Part& LooseEnds::part_of(int wish) const {
    return needs_->body_parts[static_cast<std::size_t>(wish)].part;
}

void LooseEnds::start(Deck& deck) {
    left_ = needs_->loose;
    ends_.clear();
    for (std::size_t index = 0; const Pin& pin : needs_->draft.pins) {
        const int wish = needs_->wish_of_pin[index++];
        const Spot spot = deck.spot_of(pin.berth);
        if (pin.lacks_facing()) {
            ends_.push_back({spot, wish});
        } else if (!pin.compartment.is(Kind::thruster)) {
            deck.put(spot, wish, pin.compartment.marked.value_or(Facing::north));
            deck.set_fixed(spot, true);
        }
    }
    for (const Square square : needs_->draft.open_ends) {
        ends_.push_back({deck.spot_of(needs_->draft.berth_of(square)), feeder});
    }
    depth_ = 0;
    own_ends_ = unreached_ = static_cast<int>(ends_.size());
    has_begun_ = is_over_ = false;
}

bool LooseEnds::suits(int wish, int like) const {
    const Part& part = part_of(wish);
    return like == feeder ? part.kind == Kind::weapon || part.kind == Kind::ammo
                          : part.code == part_of(like).code;
}

/// Whether a bay that points at a part would feed it, and would close no loop.
bool LooseEnds::leads_on(const Deck& deck, Spot bay, Spot output) const {
    if (deck.holds(output) < 0 || !suits(deck.holds(output), feeder)) {
        return false;
    }
    while (deck.holds(output) >= 0 && part_of(deck.holds(output)).kind == Kind::ammo) {
        output += Deck::step(deck.facing(output));
    }
    return output != bay;
}

bool LooseEnds::can_put(const Deck& deck, const End& end, const Option& option) const {
    if (left_[static_cast<std::size_t>(option.wish)] == 0 || !suits(option.wish, end.like)) {
        return false;
    }
    const Part& part = part_of(option.wish);
    const int twin = deck.holds(deck.twin(end.spot));
    if (part.symmetric && twin >= 0 && !suits(twin, option.wish)) {
        return false;
    }
    if (is_gun(part)) {
        return deck.cover(end.spot, option.facing) == 0 &&
               has_free_output(deck, *needs_, end.spot, option.facing);
    }
    const Spot output = end.spot + Deck::step(option.facing);
    return option.opens_an_end ? deck.holds(output) == Deck::vacant
                               : leads_on(deck, end.spot, output);
}

bool LooseEnds::advance(Deck& deck, StepBudget& budget) {
    End& end = ends_[depth_];
    budget.spend(1);
    if (const int there = deck.holds(end.spot); there != Deck::vacant) {
        return ++end.option == 0 && suits(there, end.like);
    }
    while (++end.option < std::ssize(options_)) {
        const Option& option = options_[static_cast<std::size_t>(end.option)];
        if (!can_put(deck, end, option)) {
            continue;
        }
        const Spot spot = end.spot;
        deck.put(spot, option.wish, option.facing);
        deck.set_fixed(spot, true);
        --left_[static_cast<std::size_t>(option.wish)];
        end.listed = ends_.size();
        if (part_of(option.wish).symmetric) {
            ends_.push_back({deck.twin(spot), option.wish});
        }
        if (option.opens_an_end) {
            ends_.push_back({spot + Deck::step(option.facing), feeder});
        }
        return true;
    }
    return false;
}

void LooseEnds::take_back(Deck& deck, End& end) {
    if (end.listed > 0) {
        ++left_[static_cast<std::size_t>(deck.holds(end.spot))];
        deck.put(end.spot, Deck::vacant);
        deck.set_fixed(end.spot, false);
        ends_.erase(ends_.begin() + static_cast<std::ptrdiff_t>(std::exchange(end.listed, 0)),
                    ends_.end());
    }
}

bool LooseEnds::next(Deck& deck, StepBudget& budget) {
    for (bool onward = !std::exchange(has_begun_, true);; depth_ += onward ? 1 : 0) {
        unreached_ = std::clamp(own_ends_ - static_cast<int>(depth_), 0, unreached_);
        if (onward && depth_ == ends_.size()) {
            return true;
        }
        is_over_ = !onward && depth_ == 0;
        if (is_over_ || budget.is_spent()) {
            return false;
        }
        if (onward) {
            ends_[depth_].option = -1;
        } else {
            take_back(deck, ends_[--depth_]);
        }
        onward = advance(deck, budget);
    }
}

} // namespace starwright::grid
