// Advice on how a grid ship could go faster.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::advice {

inline constexpr Message<1> own_parts{"{part} compartments"};
inline constexpr Message<2> parts_on_squares{"the {parts} on {squares}"};
inline constexpr Plural<2> add_thrusters{"add {count} thruster on {squares}",
                                         "add {count} thrusters on {squares}"};
inline constexpr Plural<1> make_thrusters{"turn {parts} into a thruster",
                                          "turn {parts} into thrusters"};
inline constexpr Message<1> remove_parts{"remove {parts}"};
inline constexpr Message<1> rebuild{"rebuild it {width} wide with the same parts"};
inline constexpr Message<1> movement_gained{"{gain} Movement"};
inline constexpr Message<1> regen_gained{"{gain} Regen"};
inline constexpr Message<1> energy_gained{"{gain} Energy"};
inline constexpr Plural<1> shots_gained{"{gain} shot", "{gain} shots"};
inline constexpr Message<1> none_left{"no {part} left"};
inline constexpr Message<1> too_wide{"The ship is more than {widest} wide, so it has no Movement."};
inline constexpr Message<1> movement_alone{"Movement {movement}."};
inline constexpr Message<0> no_room{"no room for another compartment"};
inline constexpr Plural<1> room{"room for {count} more compartment",
                                "room for {count} more compartments"};
inline constexpr Message<2> room_under_limit{
    "Movement {movement}, with {room} under the size limit."};
inline constexpr Message<2> room_at_width{"Movement {movement}, with {room} at this width."};
inline constexpr Message<0> come_in_pairs{"With no centre line, they come in pairs."};
inline constexpr Message<0> at_the_cap{"That is the cap, so no change makes it faster."};
inline constexpr Message<0> no_suggestion{"No simple change to this design makes it faster."};
inline constexpr Message<2> change_and_cost{"{change} ({cost})"};
inline constexpr Message<1> to_go_faster{"To go faster: {ways}."};
inline constexpr Message<1> to_mend{"To mend that: {ways}."};
inline constexpr Message<1> as_built{"As built, before its damage: {advice}"};
inline constexpr Message<1> not_a_loss{
    "The stat argument is {value:quoted}, which is not a stat that a hit can cost. Give movement, "
    "regen, energy or shots."};
inline constexpr Plural<1> weapons_gained{"{gain} weapon", "{gain} weapons"};
inline constexpr Message<1> clear_squares{"clear {squares}"};
inline constexpr Message<2> put_on_squares{"put {part} on {squares}"};
inline constexpr Message<1> fix_will{"Fix will {changes}."};
inline constexpr Message<1> cleared_squares{"cleared {squares}"};
inline constexpr Message<0> a_wing{"Wing"};
inline constexpr Message<2> part_facing{"{part} facing {way}"};

} // namespace starwright::msg::advice
