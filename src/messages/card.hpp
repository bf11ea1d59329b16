// The labels of a ship card, of two ships compared, and of the record sheet.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::card {

inline constexpr Message<2> out_of{"{figure} of {whole}"};
inline constexpr Message<0> no_facing{"No facing"};
inline constexpr Message<3> weapons_and_shots_left{"{weapons}, {left} of {shots} left"};
inline constexpr Message<2> weapons_and_shots{"{weapons}, {shots}"};
inline constexpr Message<1> thrust{"{figure} Thrust"};
inline constexpr Message<1> regen{"{figure} Regen"};
inline constexpr Message<1> energy{"{figure} Energy"};
inline constexpr Message<2> times{"{name} × {count}"};
inline constexpr Plural<1> more_findings{"There is {count} more.", "There are {count} more."};
inline constexpr Message<2> setting{"{setting} = {value}"};
inline constexpr Message<0> thrusters_lost{"Thrusters lost or cut off"};
inline constexpr Message<0> thrust_lost{"Thrust lost"};
inline constexpr Message<1> movement_heading{"Movement at Drag {drag}"};
inline constexpr Message<2> from_to{"{least}–{most}"};
inline constexpr Message<0> unnamed{"Unnamed ship"};
inline constexpr Message<0> weapons{"Weapons"};
inline constexpr Message<0> no_weapons{"None"};
inline constexpr Message<0> damage{"Damage"};
inline constexpr Message<0> wrecked{"Wrecked"};
inline constexpr Message<0> cut_off{"Cut off"};
inline constexpr Message<0> out_of_action{"Out of action"};
inline constexpr Message<0> findings{"To mend"};
inline constexpr Message<0> house_rules{"House rules"};
inline constexpr Message<0> wing{"Shield wing"};
inline constexpr Message<0> shots_key{"The number is its shots"};
inline constexpr Message<0> no_figure{"–"};
inline constexpr Message<0> footer{
    "North is up. Drawn by Starwright, an unofficial aid to Gravedust's build rules."};
inline constexpr Message<0> shots{"Shots"};
inline constexpr Message<0> bridge_cover{"Bridge cover"};
inline constexpr Message<0> worst_hit{"Worst hit (Movement)"};
inline constexpr Message<0> verdict{"Verdict"};
inline constexpr Message<1> weapons_facing{"Weapons {side}"};
inline constexpr Message<1> movement_by{"Movement, by {loss}"};
inline constexpr Message<1> shots_of{"Shots {square}"};
inline constexpr Message<0> hit_this_turn{"Hit this turn"};

} // namespace starwright::msg::card
