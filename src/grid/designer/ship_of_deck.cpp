#include "grid/designer/deck.hpp"

#include <tuple>

namespace starwright::grid {
namespace {

/// From the skin inwards.
std::ptrdiff_t shelter_wanted(const Wish& wish) {
    constexpr std::array order{Kind::armor, Kind::hull, Kind::shield, Kind::battery};
    return std::ranges::find(order, wish.part.kind) - order.begin();
}

bool is_some(std::int64_t count) {
    return count > 0;
}

bool is_odd(std::int64_t count) {
    return count % 2 == 1;
}

class Slipway {
public:
    Slipway(const Deck& deck, const Draft& draft) : deck_(&deck), grid_(draft.grid) {
        const int columns = deck.plan().columns;
        corner_.row = grid_.top + (draft.empty() ? (game_grid_side - deck.outline().rows) / 2
                                                 : deck.outline().top);
        corner_.column = draft.line ? (draft.line->column_sum - columns + 1) / 2
                                    : grid_.left + (game_grid_side - columns) / 2;
    }

    void add(Spot spot, const Part& part) {
        const Square square{corner_.row + Deck::row_of(spot),
                            corner_.column + Deck::column_of(spot)};
        const Facing facing = part.kind == Kind::thruster ? Facing::south : deck_->facing(spot);
        compartments_.push_back(
            {square, part, part.has_facing() ? std::optional(facing) : std::nullopt});
    }

    /// Fills every square that holds `what`, the most exposed first. Twins get the same part
    /// wherever the counts allow, as thrusters must.
    void deal(int what, std::vector<Wish> stock) {
        const auto first_with = [&](auto is_suited) {
            const auto wish = std::ranges::find_if(stock, is_suited, &Wish::count);
            return wish != stock.end() ? wish : std::ranges::find_if(stock, is_some, &Wish::count);
        };
        const auto is_single = [&](Spot spot) {
            return deck_->twin(spot) == spot || deck_->holds(deck_->twin(spot)) != what;
        };
        const auto give = [this](Spot spot, Wish& wish) {
            add(spot, wish.part);
            --wish.count;
        };
        const std::vector<Spot> spots = exposed_first(what);
        std::ptrdiff_t singles = std::ranges::count_if(spots, is_single);
        for (const Spot spot : spots) {
            if (is_single(spot)) {
                // It may break up a pair if a later square can take the other.
                const bool is_free = singles-- > std::ranges::count_if(stock, is_odd, &Wish::count);
                give(spot, *first_with(is_free ? is_some : is_odd));
            } else if (deck_->twin(spot) > spot) {
                Wish& wish = *first_with([](std::int64_t left) { return left > 1; });
                give(spot, wish);
                give(deck_->twin(spot), wish.count > 0 ? wish : *first_with(is_some));
            }
        }
    }

    Ship ship() && { return {grid_, std::move(compartments_)}; }

private:
    [[nodiscard]] std::vector<Spot> exposed_first(int what) const {
        std::vector<Spot> spots;
        for (Spot spot = 0; spot < Deck::spot_at(deck_->outline().rows, 0); ++spot) {
            if (deck_->holds(spot) == what) {
                spots.push_back(spot);
            }
        }
        if (what != Deck::thruster) {
            std::ranges::stable_sort(spots, {}, [this](Spot spot) {
                return std::tuple(deck_->least_cover(spot), deck_->cover(spot, Facing::north));
            });
        }
        return spots;
    }

    const Deck* deck_;
    Box grid_;
    Square corner_;
    std::vector<Compartment> compartments_;
};

} // namespace

Ship ship_of_deck(Deck deck, const Needs& needs) {
    Slipway slipway(deck, needs.draft);
    std::vector<Wish> rest = needs.body_parts;
    for (const Spot spot : deck.body()) {
        if (deck.holds(spot) >= 0) {
            Wish& wish = rest[static_cast<std::size_t>(deck.holds(spot))];
            slipway.add(spot, wish.part);
            --wish.count;
        }
    }
    rest.push_back({needs.hull, std::nullopt, deck.plan().body - needs.body});
    const auto others = std::stable_partition(
        rest.begin(), rest.end(), [](const Wish& wish) { return wish.part.kind == Kind::ammo; });
    std::ranges::stable_sort(others, rest.end(), {}, shelter_wanted);
    slipway.deal(Deck::bay, {rest.begin(), others});
    slipway.deal(Deck::vacant, {others, rest.end()});
    std::vector<Wish> thrusters = needs.thruster_parts;
    for (std::size_t index = 0; const Pin& pin : needs.draft.pins) {
        const auto wish = static_cast<std::size_t>(needs.wish_of_pin[index++]);
        if (pin.compartment.is(Kind::thruster)) {
            slipway.add(deck.spot_of(pin.berth), pin.compartment.part);
            deck.put(deck.spot_of(pin.berth), Deck::space);
            --thrusters[wish].count;
        }
    }
    thrusters.push_back({needs.thruster, std::nullopt, deck.plan().thrusters - needs.thrusters});
    slipway.deal(Deck::thruster, std::move(thrusters));
    return std::move(slipway).ship();
}

} // namespace starwright::grid
