// The words on a Star Fleet Battles ship's play sheet.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::play_sheet {

inline constexpr Message<0> unnamed_ship{"Unnamed ship"};
inline constexpr Message<1> year{"Year {year}"};
inline constexpr Message<1> tech{"Tech {tech}"};
inline constexpr Message<1> based_on{"Based on {base}"};
inline constexpr Message<2> ship_datum{"{label}: {value}"};
inline constexpr Message<1> shield_title{"Shield #{number}"};
inline constexpr Message<0> hull{"Hull"};
inline constexpr Message<0> power{"Power"};
inline constexpr Message<0> control{"Control"};
inline constexpr Message<0> weapons{"Weapons"};
inline constexpr Message<0> tracks{"Tracks"};
inline constexpr Message<0> shields{"Shields"};
inline constexpr Message<0> other_systems{"Other systems"};
inline constexpr Message<1> speeds{"Warp energy for each speed, at Move Cost {cost}"};
inline constexpr Plural<2> speeds_past_warp{
    "Warp energy for each speed, at Move Cost {cost} (grey: more than its {count} warp box gives)",
    "Warp energy for each speed, at Move Cost {cost} (grey: more than its {count} warp boxes "
    "give)"};
inline constexpr Message<2> which_copy{"Ship {number} of {count}"};
inline constexpr Message<1> footer_in_megaboxes{
    "Each box is a MegaBox. The fan chart's Explosion Strength is {strength}, which is not the "
    "game's figure. Unofficial: made with Starwright."};
inline constexpr Message<1> footer{"The fan chart's Explosion Strength is {strength}, which is not "
                                   "the game's figure. Unofficial: made with Starwright."};
inline constexpr Message<0> stores{"Crew and stores"};
inline constexpr Message<1> hits_of{"{shuttle} hits"};
inline constexpr Message<1> rounds_of{"{launcher} rounds"};
inline constexpr Message<0> launched{"Shuttles launched"};
inline constexpr Message<0> turn{"Energy, on turn"};
inline constexpr Message<0> to_spend{"Power to spend"};
inline constexpr Message<0> on_movement{"Movement"};
inline constexpr Message<0> on_the_rest{"All else"};

} // namespace starwright::msg::play_sheet
