// A ship's figures, and the arithmetic of Movement.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/model/ship.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace starwright::grid {

// clang-format off
inline constexpr std::array<int, 20> width_penalties{
//   1   2   3   4    5    6    7    8    9   10   11   12   13   14   15   16   17   18   19   20
     1,  2,  3,  5,  10,  15,  20,  30,  40,  50,  60,  70,  80, 100, 120, 140, 160, 180, 200, 225};
// clang-format on

inline constexpr int widest = static_cast<int>(width_penalties.size());

/// None past `widest`. A ship with nothing left is 0 wide, at no penalty.
std::optional<std::int64_t> width_penalty(std::int64_t width);

/// The three counts that Movement depends on.
struct Counts {
    std::int64_t thrusters = 0;    // those that give thrust
    std::int64_t compartments = 0; // thrusters included
    std::int64_t width = 0;

    [[nodiscard]] std::optional<std::int64_t> drag() const;
    [[nodiscard]] std::optional<std::int64_t> movement(const Rules& rules) const;
};

struct Stats {
    Counts counts;
    std::int64_t thrust = 0;
    std::int64_t regen = 0;
    std::int64_t energy = 0;
    std::optional<std::int64_t> movement; // none for a ship that is too wide
    bool out_of_action = false;
    int widest_row = 0; // the first of equals
};

Stats stats_of(const Ship& ship, const Rules& rules);

/// The ship's figures if the group read width the other way.
Stats stats_by_other_width(const Ship& ship, Rules rules);

/// Intact compartments of this part. A built-in part includes those defined from it.
int count_intact(const Ship& ship, const Part& part);

/// The fewest thrusters that give `movement` beside `others` other compartments. They come in
/// pairs at an even width, where none can stand on the centre line.
std::optional<std::int64_t> thrusters_for(std::int64_t movement, std::int64_t others,
                                          std::int64_t width, const Rules& rules);

} // namespace starwright::grid
