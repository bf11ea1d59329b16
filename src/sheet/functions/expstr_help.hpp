// The help of the arguments that the chart's functions share.
#pragma once

#include "sheet/catalog.hpp"

namespace starwright::sheet {

inline constexpr ArgumentHelp expstr_help{
    "expstr", "The box count from EXPSTR_TOTAL (MegaBoxes from tech 3X on), not the official "
              "game's much smaller Explosion Strength."};
inline constexpr ArgumentHelp impulse_help{"impulse", "The impulse boxes on the SSD."};
inline constexpr ArgumentHelp tech_help{
    "tech", "Warp tech level, 0Xs unless given. Non-TNG: 0Xe, 0Xs, 0Xl, 1X, 2Xe, 2Xs, 2Xl. "
            "TNG: 3X, 4Xe, 4Xs, 4Xl, 5X, 6Xe, 6Xs, 6Xl."};
inline constexpr ArgumentHelp hwarp_help{
    "hwarp", "Boxes of HWARP or better. They add to impulse on the TNG chart only."};

} // namespace starwright::sheet
