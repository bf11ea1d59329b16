// The labels of two ships compared.
#pragma once

#include "grid/model/square.hpp"

#include <string_view>

namespace starwright::words::comparison {

inline constexpr std::string_view shots = "Shots";
inline constexpr std::string_view bridge_cover = "Bridge cover";
inline constexpr std::string_view worst_hit = "Worst hit (Movement)";
inline constexpr std::string_view verdict = "Verdict";

constexpr std::string_view weapons(grid::Facing side) {
    constexpr std::array<std::string_view, 4> labels{"Weapons north", "Weapons east",
                                                     "Weapons south", "Weapons west"};
    return labels.at(static_cast<std::size_t>(side));
}

} // namespace starwright::words::comparison
