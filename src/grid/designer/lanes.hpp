// Sets of a symmetrical ship's columns, as bits.
//
// A "lane" is a column with its twin, numbered from the centre outwards. With an odd number of
// columns, lane 0 is the centre line alone.
#pragma once

#include "grid/model/square.hpp"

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

inline constexpr int most_lanes = game_grid_side / 2;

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

/// A bit for each column: the eastern lanes with the centre line, and above them the western.
using Columns = std::uint32_t;

constexpr int count_columns(Columns columns) {
    return count_lanes(columns % lane_bit(most_lanes)) +
           count_lanes(columns / lane_bit(most_lanes));
}

/// `centre` is the bit of the centre line, if there is one.
constexpr Columns both_sides(Lanes lanes, Lanes centre) {
    return lanes | (lanes & ~centre) << static_cast<unsigned>(most_lanes);
}

/// One lane, as a bit for each row of the grid.
using Strip = std::uint32_t;
using Strips = Indexed<Strip, most_lanes>;

inline constexpr Strip every_row = lane_bit(game_grid_side) - 1;

/// The squares of a lane that touch any of `squares`.
constexpr Strip touching(const Strips& squares, int lane) {
    return (squares[lane] << 1U | squares[lane] >> 1U | (lane > 0 ? squares[lane - 1] : 0) |
            (lane + 1 < most_lanes ? squares[lane + 1] : 0)) &
           every_row;
}

/// The squares of `within` that are joined to `seeds`.
constexpr Strips flooded(Strips seeds, const Strips& within) {
    for (bool grew = true; grew;) {
        grew = false;
        for (int lane = 0; lane < most_lanes; ++lane) {
            const Strip now = spread(seeds[lane] | touching(seeds, lane), within[lane]);
            grew = grew || now != seeds[lane];
            seeds[lane] = now;
        }
    }
    return seeds;
}

} // namespace starwright::grid
