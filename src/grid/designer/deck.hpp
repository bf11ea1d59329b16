// An outline at its full width, with what each square holds.
#pragma once

#include "grid/designer/outline.hpp"
#include "grid/model/ship.hpp"

#include <algorithm>
#include <boost/container/static_vector.hpp>

namespace starwright::grid {

/// A square of the deck as one number. There is a margin all round, so each has four neighbours.
using Spot = int;
using Spots = boost::container::static_vector<Spot, grid_squares>;

class Deck {
public:
    static constexpr int stride = 32;
    static constexpr std::size_t spots = std::size_t{stride} * (game_grid_side + 2);

    // What a square holds, if not the wish of that number in `Needs::body_parts`.
    static constexpr int space = -1;
    static constexpr int exhaust = -2; // space behind a thruster
    static constexpr int thruster = -3;
    static constexpr int vacant = -4;
    static constexpr int bay = -5; // of whichever kind has no need of a twin

    static constexpr int step(Facing facing) {
        constexpr std::array<int, 4> steps{-stride, 1, stride, -1};
        return steps[static_cast<std::size_t>(facing)];
    }

    static constexpr int row_of(Spot spot) { return spot / stride - 1; }
    static constexpr int column_of(Spot spot) { return spot % stride - 1; }
    static constexpr Spot spot_at(int row, int column) { return (row + 1) * stride + column + 1; }

    /// Starts again with every square of the body vacant.
    void lay(const Outline& outline, const SizePlan& plan);

    [[nodiscard]] const Outline& outline() const { return outline_; }
    [[nodiscard]] const SizePlan& plan() const { return plan_; }

    /// In reading order.
    [[nodiscard]] const Spots& body() const { return body_; }

    [[nodiscard]] int holds(Spot spot) const { return holds_[spot]; }
    [[nodiscard]] Facing facing(Spot spot) const { return static_cast<Facing>(faces_[spot]); }

    void put(Spot spot, int what, Facing facing = Facing::north) {
        holds_[spot] = static_cast<std::int16_t>(what);
        faces_[spot] = static_cast<std::uint8_t>(facing);
    }

    /// The ammo router may not turn a fixed bay.
    [[nodiscard]] bool is_fixed(Spot spot) const { return fixed_[spot]; }
    void set_fixed(Spot spot, bool is_fixed) { fixed_[spot] = is_fixed; }

    [[nodiscard]] Spot spot_of(Berth berth) const {
        const Spot east = spot_at(berth.row - outline_.top, plan_.columns / 2 + berth.lane);
        return berth.is_west ? twin(east) : east;
    }

    [[nodiscard]] Spot twin(Spot spot) const {
        return spot + plan_.columns - 1 - 2 * column_of(spot);
    }

    [[nodiscard]] int lane_of(Spot spot) const {
        return column_of(std::max(spot, twin(spot))) - plan_.columns / 2;
    }

    /// The compartments between a square of the body and the edge of the grid.
    [[nodiscard]] int cover(Spot spot, Facing side) const {
        return cover_[spot][static_cast<std::size_t>(side)];
    }

    [[nodiscard]] int least_cover(Spot spot) const { return std::ranges::min(cover_[spot]); }

private:
    Outline outline_;
    SizePlan plan_;
    Spots body_;
    Indexed<std::int16_t, spots> holds_{};
    Indexed<std::uint8_t, spots> faces_{};
    Indexed<bool, spots> fixed_{};
    Indexed<std::array<std::uint8_t, 4>, spots> cover_{};
};

/// Whether a gun here would have its output to itself.
bool has_free_output(const Deck& deck, const Needs& needs, Spot spot, Facing facing);

/// Its frame is the whole grid.
Ship ship_of_deck(Deck deck, const Needs& needs);

} // namespace starwright::grid
