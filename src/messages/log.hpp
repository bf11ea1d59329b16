// Why a row of a battle's log was skipped.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::log {

inline constexpr Message<2> not_a_weapon{"The {part} on {square} is not a weapon."};
inline constexpr Message<1> no_weapon_there{"There is no weapon on {square}."};
inline constexpr Message<0> has_no_weapon{"The ship has none that can fire."};
inline constexpr Plural<1> weapons_are_on{"The ship's weapon is on {squares}.",
                                          "The ship's weapons are on {squares}."};
inline constexpr Message<2> not_a_bay{"The {part} on {square} is not an ammo bay."};
inline constexpr Message<1> no_bay_there{"There is no ammo bay on {square}."};
inline constexpr Message<0> has_no_bay{"The ship has none that can be filled."};
inline constexpr Plural<1> bays_are_on{"The ship's bay is on {squares}.",
                                       "The ship's bays are on {squares}."};
inline constexpr Message<0> the_turn{"The turn"};
inline constexpr Message<0> the_amount{"The amount"};
inline constexpr Message<0> turn_above_unreadable{
    "This row takes its turn from above, and that turn can't be read."};
inline constexpr Message<0> no_action{
    "There is no action. Write hit, repair, fire, reload, spend, gain or note."};
inline constexpr Message<1> not_an_action{"{typed:quoted} is not an action. Write hit, repair, "
                                          "fire, reload, spend, gain or note, and put "
                                          "squares and amounts in their own columns."};
inline constexpr Message<0> no_squares{
    "No square is named. Write one or more under Squares, as in \"J9, K9\"."};
inline constexpr Message<0> no_amount{"There is no amount. Write how much Energy under Amount."};
inline constexpr Message<2> off_the_grid{"{square} is not on the grid, which runs from A1 to "
                                         "{last}. To hit or fire more than once, use Amount."};
inline constexpr Message<0> no_ship_named{"No ship is named, on this row or above it."};
inline constexpr Message<1> no_ships_yet{
    "There is no ship called {typed:quoted}. Paste its post first."};
inline constexpr Message<2> no_such_ship{"There is no ship called {typed:quoted}. Write {names}."};
inline constexpr Message<2> which_ship{"{typed:quoted} could be {names}. Write the whole name."};
inline constexpr Message<1> ship_unreadable{
    "The post of {name:quoted} can't be read. Mend the post, and this row will count."};
inline constexpr Message<0> out_of_action{
    "The ship is out of action for good, as its bridge is destroyed."};
inline constexpr Message<1> nothing_to_repair{"There is no compartment on {square} to repair."};
inline constexpr Message<2> is_a_wreck{"The {part} on {square} is a wreck. Repair it first."};
inline constexpr Plural<4> too_few_shots{
    "The {part} on {square} has {held} shot, and needs {asked}.",
    "The {part} on {square} has {held} shots, and needs {asked}."};
inline constexpr Message<2> too_little_energy{
    "The ship has {held} Energy left, and can't spend {asked}."};
inline constexpr Message<2> skipped_row{"Row {row}: {reason}"};
inline constexpr Message<1> not_a_log{
    "The log starts with {typed:quoted}, and has too few columns. Give a table of Turn, Ship, "
    "Action, Squares and Amount."};
inline constexpr Message<1> log_too_long{
    "The log has more than {most:commas} rows or squares, which is the limit. Start a new log from "
    "each ship's last report."};
inline constexpr Message<1> not_asked_of_a_battle{
    "The what argument is {typed:quoted}. Give ship, energy, report, faults, or shots and a "
    "weapon's square, as in \"shots J8\"."};
inline constexpr Message<0> no_note{"The note has no text. Write it under Squares."};

} // namespace starwright::msg::log
