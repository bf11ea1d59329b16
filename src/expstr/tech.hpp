#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace starwright::expstr {

enum class Chart { non_tng, tng };

constexpr std::string_view chart_name(Chart chart) {
    return chart == Chart::tng ? "TNG" : "non-TNG";
}

/// A warp tech level. It picks the chart, and multiplies Explosion Strength or shifts the row.
struct Tech {
    std::string_view name;
    Chart chart;
    int tenths; // the multiplier, in tenths so that it is exact
    int shift;  // rows toward smaller ships
};

// clang-format off
inline constexpr std::array<Tech, 15> techs{{
    {"0Xe", Chart::non_tng, 11, 0},
    {"0Xs", Chart::non_tng, 10, 0},
    {"0Xl", Chart::non_tng,  9, 0},
    {"1X",  Chart::non_tng,  8, 0},
    {"2Xe", Chart::non_tng,  7, 0},
    {"2Xs", Chart::non_tng,  6, 0},
    {"2Xl", Chart::non_tng,  5, 0},
    {"3X",  Chart::tng,     10, 0},
    {"4Xe", Chart::tng,     10, 1},
    {"4Xs", Chart::tng,     10, 2},
    {"4Xl", Chart::tng,     10, 3},
    {"5X",  Chart::tng,     10, 4},
    {"6Xe", Chart::tng,     10, 5},
    {"6Xs", Chart::tng,     10, 6},
    {"6Xl", Chart::tng,     10, 7},
}};
// clang-format on

inline constexpr Tech default_tech = techs[1];

/// Case and spaces don't matter, the letter O is a 0, and a bare "2X" is "2Xs".
std::optional<Tech> find_tech(std::string_view typed);

} // namespace starwright::expstr
