// Why a drawing can't be finished, and what finishing it did.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::drawing {

inline constexpr Message<0> nothing_drawn{
    "Nothing is drawn, and grow = no adds no square. Draw a shape, or give up grow = no."};
inline constexpr Message<3> line_off_grid{
    "The wish line = {line} is off the grid, whose columns run from {first} to {last}."};
inline constexpr Message<2> too_large{
    "The drawing is {width} squares wide and {height} long, and must fit the 20 by 20 grid."};
inline constexpr Message<3> off_grid{
    "{square} is off the 20 by 20 grid, which runs from {first} to {last}. Move the drawing, or "
    "leave out its labels."};
inline constexpr Message<2> needs_a_square{
    "{part} needs a compartment on {square}, and grow = no adds no square. Draw one there, or give "
    "up grow = no."};
inline constexpr Message<1> is_destroyed{"{part} is destroyed. Take off its * first."};
inline constexpr Message<1> turned_thruster{"{part} must face south. Turn it, or rub it out."};
inline constexpr Message<2> twin_off_grid{
    "{part} would have its twin off the grid, with the line of symmetry at {line}. Move the "
    "drawing, or wish for another line."};
inline constexpr Message<2> two_bridges{
    "There are bridges on {one} and {other}, and a ship has only one. Rub one out."};
inline constexpr Message<2> twin_differs{
    "{part} needs the same part on its twin square, where there is {other}. Change one of them."};
inline constexpr Message<3> twin_not_wished{
    "{part} needs the same part on its twin square, {square}. Wish for more {code}, or rub it "
    "out."};
inline constexpr Message<1> feeds_nothing{
    "{part} can't feed a weapon the way that it points. Turn it, or rub it out."};
inline constexpr Message<1> no_weapon{
    "{part} has no weapon to feed. Wish for a weapon, or rub it out."};
inline constexpr Message<2> exhaust_blocked{
    "{part} is blocked by {square}, and only thrusters may stand behind it. Rub out one of them."};
inline constexpr Message<2> fire_blocked{
    "{part} is blocked by {square}, and needs a clear line. Turn it, or rub out one of them."};
inline constexpr Message<2> the_twin{"{square}, the twin of {other}"};
inline constexpr Message<3> chain_too_long{
    "{part} starts a chain of {links}, as far as the last square behind it. Rub it out, or give up "
    "chain = {most}."};
inline constexpr Message<2> output_shared{
    "{part} shares its output, {square}, with another part. Turn it, or rub it out."};
inline constexpr Message<1> walled_in{
    "{part} has no clear line, whichever way it faces. Move it to an edge."};
inline constexpr Message<4> no_room_for_cover{
    "The bridge on {square} has room for cover of {room} to the {side}. Move it, or give up cover "
    "= {cover}."};
inline constexpr Message<2> cut_off{
    "{one} can't be joined to {other}: every way crosses a line of fire. Turn a weapon, or rub out "
    "one of them."};
inline constexpr Message<2> apart{
    "{one} is not joined to {other}, and grow = no adds no square. Join them, or give up grow = "
    "no."};
inline constexpr Plural<3> wish_below_drawn{
    "The wish {name} = {figure} is for the finished ship, and {drawn} is drawn already. Raise the "
    "wish, or rub it out.",
    "The wish {name} = {figure} is for the finished ship, and {drawn} are drawn already. Raise the "
    "wish, or rub some out."};
inline constexpr Message<0> impossible{
    "No legal ship on the 20 by 20 grid keeps this drawing and meets the wishes."};
inline constexpr Message<0> search_ran_out{
    "The search reached its limit, and found no ship that keeps this drawing and meets the "
    "wishes."};
inline constexpr Message<1> rub_out{"Rub out {part}."};
inline constexpr Message<0> rub_some_out{"Rub out some of the drawing, and it may find one."};
inline constexpr Message<2> out_of_reach{"{part} points at {square}, from where no weapon is in "
                                         "reach. Wish for more weapons or ammo, or turn it."};
inline constexpr Message<2> finished{"Finished the ship: {added} added, and {fitted} fitted out."};
inline constexpr Message<2> would_finish{
    "{added} would be added, and {fitted} fitted out. They are ringed in green."};
inline constexpr Message<0> already_finished{
    "The ship on the grid is already the best that keeps its drawing and meets the wishes."};
inline constexpr Message<0> not_proved{"The search stopped short of proving it best."};
inline constexpr Message<1> too_slow{
    "No ship that keeps the drawing has Movement {wished}, so this is the fastest."};
inline constexpr Message<0> wishes_taken{
    "The wishes now count the parts that are drawn on the grid."};
inline constexpr Message<1> no_row_for_wish{
    "The wishes have no free row for {name}. Clear one that you can spare."};
inline constexpr Message<1> variant_set{"This is layout {number}, where the first is 0."};
inline constexpr Message<0> no_table_of_wishes{
    "This needs a range named Wishes, with a column of wishes and one of values, as on the build "
    "sheet's Design tab."};
inline constexpr Message<2> has_most{"With the wish for the most {part}, it has {count}."};

} // namespace starwright::msg::drawing
