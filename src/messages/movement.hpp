// The working of Movement, and why there may be none.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::movement {

inline constexpr Plural<2> thrust_term{"{count} thruster × {thrust}",
                                       "{count} thrusters × {thrust}"};
inline constexpr Message<0> out_of_action{
    "The bridge is destroyed, so the ship is out of action: Movement 0."};
inline constexpr Message<0> nothing_left{"Nothing is left of the ship: Movement 0."};
inline constexpr Message<7> sum{"Thrust {thrust} ({thrusters}) ÷ Drag {drag} ({compartments} + "
                                "{penalty} for width {width}) = {quotient}"};
inline constexpr Message<2> capped{"{sum}, which is over the cap: Movement {movement}."};
inline constexpr Message<2> exact{"{sum}: Movement {movement}."};
inline constexpr Message<2> rounded_down{"{sum}, rounded down: Movement {movement}."};
inline constexpr Message<1> wrecks_gone{"Damage: {wrecks}, not counted in Drag."};
inline constexpr Message<1> wrecks_drag{"Damage: {wrecks}, still counted in Drag."};
inline constexpr Plural<1> thrusters_cut_off{
    "{count} intact thruster is cut off by a broken chain.",
    "{count} intact thrusters are cut off by a broken chain."};
inline constexpr Message<2> by_other_wrecks_rule{"With wrecks={value}, it would have {movement}."};
inline constexpr Message<1> figure{"Movement {movement}"};
inline constexpr Message<0> none{"no Movement"};
inline constexpr Message<3> by_other_width_rule{
    "With width set to {value} it would be {width} wide, and have {movement}."};
inline constexpr Plural<1> lines_skipped{
    "Left out, though it may be a row: {count} line, which GRID_PROBLEMS quotes.",
    "Left out, though they may be rows: {count} lines, which GRID_PROBLEMS quotes."};
inline constexpr Message<1> no_penalty_for_width{
    "The ship is {width} wide, and the house rules give no penalty for that width, so it has no "
    "Drag and no Movement. Add the rule \"penalty {width}\", or change its width."};
inline constexpr Message<2> too_wide{
    "The ship is {width} wide, and the width penalties stop at {widest}, so it has no Drag and no "
    "Movement. Make it narrower."};
inline constexpr Message<2> over_the_cap{"Movement {movement} is over the cap of {cap}."};
inline constexpr Message<2> never_enough_thrust{"A thruster gives {thrust} Thrust and adds 1 Drag, "
                                                "so no number of them gives Movement {movement}."};
inline constexpr Message<2> fewer_than_thrusters{
    "The compartments argument is {typed:quoted}, which is fewer than the {thrusters}. Give all "
    "the compartments, thrusters included."};
inline constexpr Message<3> headline_stats{"Movement {movement}, Regen {regen}, Energy {energy}."};

} // namespace starwright::msg::movement
