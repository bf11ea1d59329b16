// The shape of a symmetrical ship, before its parts are put in. Only half is stored: a row is a bit
// for each lane.
#pragma once

#include "grid/designer/needs.hpp"

namespace starwright::grid {

/// The counts that decide a ship's Movement.
struct SizePlan {
    int width = 0;   // as the rules read it
    int columns = 0; // more than `width` only where gaps don't count
    int thrusters = 0;
    int body = 0;

    [[nodiscard]] int size() const { return thrusters + body; }
    [[nodiscard]] int lanes() const { return (columns + 1) / 2; }
    [[nodiscard]] Lanes all() const { return lane_bit(lanes()) - 1; }

    /// The bit of the centre line, if there is one.
    [[nodiscard]] Lanes centre() const { return static_cast<Lanes>(columns) & 1U; }

    /// How many squares these lanes take in one row.
    [[nodiscard]] int squares(Lanes row) const {
        return 2 * count_lanes(row) - static_cast<int>(row & centre());
    }
};

struct Outline {
    int rows = 0;
    int top = 0; // the grid's row for its first, if it keeps a drawing
    Indexed<Lanes, game_grid_side> filled{};
    Indexed<Lanes, game_grid_side> thrusters{};

    [[nodiscard]] Lanes body(int row) const { return filled[row] & ~thrusters[row]; }

    /// Empty beyond the bow and the stern.
    [[nodiscard]] Lanes filled_at(int row) const {
        return row >= 0 && row < rows ? filled[row] : 0;
    }

    bool operator==(const Outline&) const = default;
};

/// Whether it has the plan's counts, is in one piece, and has a clear line behind every chain, none
/// of which is too long.
bool is_sound(const Outline& outline, const SizePlan& plan, const Needs& needs);

} // namespace starwright::grid
