#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace starwright::expstr {

enum class Chart { non_tng, tng };

constexpr std::string_view chart_name(Chart chart) {
    return chart == Chart::tng ? "TNG" : "non-TNG";
}

/// A warp tech level. It picks the chart, and multiplies Explosion Strength or shifts the row.
struct Tech {
    static constexpr int one = 1'000'000;

    std::string name;
    Chart chart;
    int millionths; // the multiplier, in millionths so that it is exact
    int shift;      // rows toward smaller ships
};

// clang-format off
inline const std::array<Tech, 15> techs{{
    {"0Xe", Chart::non_tng, 1'100'000, 0},
    {"0Xs", Chart::non_tng, 1'000'000, 0},
    {"0Xl", Chart::non_tng,   900'000, 0},
    {"1X",  Chart::non_tng,   800'000, 0},
    {"2Xe", Chart::non_tng,   700'000, 0},
    {"2Xs", Chart::non_tng,   600'000, 0},
    {"2Xl", Chart::non_tng,   500'000, 0},
    {"3X",  Chart::tng,     1'000'000, 0},
    {"4Xe", Chart::tng,     1'000'000, 1},
    {"4Xs", Chart::tng,     1'000'000, 2},
    {"4Xl", Chart::tng,     1'000'000, 3},
    {"5X",  Chart::tng,     1'000'000, 4},
    {"6Xe", Chart::tng,     1'000'000, 5},
    {"6Xs", Chart::tng,     1'000'000, 6},
    {"6Xl", Chart::tng,     1'000'000, 7},
}};
// clang-format on

/// Case and spaces don't matter, the letter O is a 0, and a bare "2X" is "2Xs". Null if not found.
const Tech* find_tech(std::string_view typed, std::span<const Tech> levels);

/// "0Xe, 0Xs or 0Xl", for a refusal.
std::string tech_names(std::span<const Tech> known);

} // namespace starwright::expstr
