// Why a wish can't be read, or can't be met.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::wish {

inline constexpr Message<2> wish_and_figure{"{name} = {figure}"};
inline constexpr Message<0> change_one{"Change one of them a little, and it may find one."};
inline constexpr Message<2> give_up_or_lower{"Give up {wish}, or lower it to {figure}."};
inline constexpr Message<1> give_up{"Give up {wishes}."};
inline constexpr Message<2> wish_on_row{
    "The wish {name:quoted} in the {row:ordinal} row of the wishes"};
inline constexpr Message<1> the_wish{"The wish {name:quoted}"};
inline constexpr Message<1> not_a_wish{"{wish} can't be read. Give a part and how many, as in WP^ "
                                       "= 3, or a word and its value, as in movement = 8."};
inline constexpr Message<2> unknown_wish{
    "{wish} is not known. Name a part (the nearest is {code}), or movement, cover, chain, "
    "thruster, spare, most, variant, line or grow."};
inline constexpr Message<3> wish_for_no_part{
    "{wish} is {value:quoted}, which is not a part. The nearest is {code}."};
inline constexpr Message<2> not_a_thruster{
    "{wish} is {value:quoted}, which is not a thruster. Give TH, or the code of a thruster in the "
    "house rules."};
inline constexpr Message<2> not_a_spare{
    "{wish} is {value:quoted}, but the designer adds the bridge and the thrusters itself. Give "
    "another part, such as AR."};
inline constexpr Message<1> wish_for_wreck{"{wish} is for a destroyed part. Leave out the *."};
inline constexpr Message<1> wish_for_turned_thruster{
    "{wish} turns a thruster, which must face south. Leave out the facing."};
inline constexpr Message<1> wish_for_turned_bay{
    "{wish} gives ammo a facing, but the designer turns each bay to feed a weapon. Leave out the "
    "facing."};
inline constexpr Message<0> rules_allow_none{
    "No ship on the 20 by 20 grid keeps within the house rules min and max, whatever the wishes. "
    "Change them."};
inline constexpr Message<0> impossible{
    "No legal ship on the 20 by 20 grid meets all these wishes."};
inline constexpr Message<0> search_ran_out{
    "The search reached its limit, and found no ship that meets all these wishes."};
inline constexpr Message<0> ammo_needs_weapon{"Ammo needs a weapon to feed."};
inline constexpr Message<2> past_max{"It would take {size} compartments, and max is {max}."};
inline constexpr Message<0> not_proved{"Best found, not proved best"};
inline constexpr Message<0> no_wishes{
    "There are no wishes yet. Type how many of each part you want, then choose this again."};
inline constexpr Message<0> no_wishes_in_reach{
    "This document has no range named Wishes. Open a new build sheet from the Starwright menu and "
    "use its Design tab, or select cells that hold wishes, such as WP^ = 3."};
inline constexpr Message<0> no_design_yet{
    "There is no design yet. Type how many of each part you want."};
inline constexpr Message<2> not_a_line{
    "{wish} is {value:quoted}. Give the column that the line of symmetry runs through, as in J, or "
    "the two that it runs between, as in J/K."};
inline constexpr Message<0> most_needs_movement{
    "The wish most needs a Movement to keep up. Add one, as in movement = 10."};
inline constexpr Message<2> not_yes_or_no{"{wish} is {value:quoted}. Give yes or no."};

} // namespace starwright::msg::wish
