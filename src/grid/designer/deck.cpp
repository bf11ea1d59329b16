#include "grid/designer/deck.hpp"

namespace starwright::grid {

void Deck::lay(const Outline& outline, const SizePlan& plan) {
    outline_ = outline;
    plan_ = plan;
    body_.clear();
    std::fill_n(holds_.begin(), (outline.rows + 2) * stride, space);
    Indexed<int, most_lanes> in_lane{};
    for (int row = 0; row < outline.rows; ++row) {
        for (Lanes rest = outline.filled[row]; rest != 0; rest &= rest - 1) {
            ++in_lane[std::countr_zero(rest)];
        }
    }
    const auto byte = [](int count) { return static_cast<std::uint8_t>(count); };
    Indexed<int, game_grid_side> ahead{};
    for (int row = 0; row < outline.rows; ++row) {
        const int in_row = plan.squares(outline.filled[row]);
        int to_west = 0;
        for (int column = 0; column < plan.columns; ++column) {
            const Spot spot = spot_at(row, column);
            const int lane = lane_of(spot);
            if (!has_lane(outline.filled[row], lane)) {
                continue;
            }
            if (has_lane(outline.thrusters[row], lane)) {
                holds_[spot] = thruster;
                holds_[spot + stride] = exhaust;
            } else {
                put(spot, vacant);
                fixed_[spot] = false;
                cover_[spot] = {byte(ahead[column]), byte(in_row - to_west - 1),
                                byte(in_lane[lane] - ahead[column] - 1), byte(to_west)};
                body_.push_back(spot);
            }
            ++ahead[column];
            ++to_west;
        }
    }
}

/// Only a square in a corner of the outline can be the output of two parts.
bool has_free_output(const Deck& deck, const Needs& needs, Spot spot, Facing facing) {
    const Spot output = spot + Deck::step(facing);
    if (Deck::row_of(output) < 0 || Deck::row_of(output) >= deck.outline().rows) {
        return true;
    }
    return deck.holds(output) != Deck::exhaust && std::ranges::none_of(facings, [&](Facing way) {
               const Spot other = output - Deck::step(way);
               return deck.holds(other) >= 0 && deck.facing(other) == way &&
                      is_gun(needs.body_parts[static_cast<std::size_t>(deck.holds(other))].part);
           });
}

} // namespace starwright::grid
