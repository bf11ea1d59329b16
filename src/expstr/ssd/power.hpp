// What a ship has to spend, and to hide behind.
#pragma once

#include "expstr/chart/fraction.hpp"
#include "expstr/ssd/ssd.hpp"

namespace starwright::expstr {

inline constexpr std::int64_t top_warp_speed = 30;

struct Power {
    std::int64_t warp = 0; // HWARP too
    std::int64_t impulse = 0;
    std::int64_t reactors = 0; // APR and AWR
    std::int64_t batteries = 0;
    std::int64_t shields = 0; // all six

    [[nodiscard]] std::int64_t total() const { return warp + impulse + reactors; }

    /// That the warp can pay for.
    [[nodiscard]] std::int64_t top_speed(Fraction move_cost) const;
};

Power power_of(const Ssd& ssd);

/// Which of the six shields a row fills, from 0, by the numbers in its name: "Shields 2 & 6".
std::vector<std::size_t> shields_in(std::string_view name);

/// What a row adds to the six shields. A total counts only if the table has no other shield.
std::int64_t shield_boxes(const System& row, const Ssd& ssd);

} // namespace starwright::expstr
