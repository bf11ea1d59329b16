// The shape of a symmetrical ship, before its parts are put in.
//
// Only half is stored. A "lane" is a column with its twin, numbered from the centre outwards, and a
// row is a bit for each lane. With an odd number of columns, lane 0 is the centre line alone.
#pragma once

#include "grid/design/needs.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace starwright::grid {

/// An array that is indexed by `int`, as rows and lanes are.
template <typename Item, std::size_t Size>
struct Indexed : std::array<Item, Size> {
    constexpr Item& operator[](int index) { return this->data()[index]; }
    constexpr const Item& operator[](int index) const { return this->data()[index]; }

    bool operator==(const Indexed&) const = default;
};

using Lanes = std::uint32_t;

inline constexpr int most_lanes = grid_side / 2;

constexpr Lanes lane_bit(int lane) {
    return Lanes{1} << static_cast<unsigned>(lane);
}

constexpr bool has_lane(Lanes lanes, int lane) {
    return (lanes & lane_bit(lane)) != 0;
}

constexpr int outermost(Lanes lanes) {
    return 31 - std::countl_zero(lanes);
}

/// A table, because a build for any x86-64 has no instruction for this.
inline constexpr auto lane_counts = [] {
    std::array<std::uint8_t, lane_bit(most_lanes)> counts{};
    for (Lanes lanes = 0; lanes < counts.size(); ++lanes) {
        counts[lanes] = static_cast<std::uint8_t>(std::popcount(lanes));
    }
    return counts;
}();

constexpr int count_lanes(Lanes lanes) {
    return lane_counts[lanes];
}

/// The lanes of `row` that are joined to `seeds` within the row.
constexpr Lanes spread(Lanes seeds, Lanes row) {
    Lanes reached = seeds & row;
    for (Lanes before = 0; before != reached;) {
        before = reached;
        reached = (reached | reached << 1U | reached >> 1U) & row;
    }
    return reached;
}

/// The counts that decide a ship's Movement.
struct Plan {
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
    Indexed<Lanes, grid_side> filled{};
    Indexed<Lanes, grid_side> thrusters{};

    [[nodiscard]] Lanes body(int row) const { return filled[row] & ~thrusters[row]; }

    /// Empty beyond the bow and the stern.
    [[nodiscard]] Lanes filled_at(int row) const {
        return row >= 0 && row < rows ? filled[row] : 0;
    }

    bool operator==(const Outline&) const = default;
};

/// Whether it has the plan's counts, is in one piece, and has a clear line behind every chain, none
/// of which is too long.
bool is_sound(const Outline& outline, const Plan& plan, const Needs& needs);

} // namespace starwright::grid
