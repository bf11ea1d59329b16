// What grid parts are called, what each does, and why one can't be used.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::part {

inline constexpr Message<0> needs_line_of_fire{"Needs a facing, and a clear line that way."};
inline constexpr Message<0> about_bridge{
    "A ship has exactly one, and is out of action when it is destroyed."};
inline constexpr Message<1> about_thruster{
    "Gives {thrust} Thrust. Faces south, into a clear line or another thruster, and its twin must "
    "be the same part."};
inline constexpr Plural<1> about_ammo{
    "Holds {count} shot. Needs a facing, toward a weapon or another bay.",
    "Holds {count} shots. Needs a facing, toward a weapon or another bay."};
inline constexpr Message<0> about_plain_part{"Counts as a compartment."};
inline constexpr Message<1> takes_regen{"Takes {regen} Regen."};
inline constexpr Message<1> gives_regen{"Gives {regen} Regen."};
inline constexpr Message<2> own_part{"{code} {kind}"};
inline constexpr Message<2> mention{"the {part} on {square}"};
inline constexpr Message<2> facing_part{"{part}, facing {direction}"};
inline constexpr Message<0> shield_wing{"shield wing"};
inline constexpr Message<1> holds_energy{"Holds {energy} Energy."};
inline constexpr Message<0> needs_like_twin{"Its twin must be the same part."};
inline constexpr Message<1> takes_hits{"In a battle log, it takes {count} hits to destroy."};
inline constexpr Message<2> not_a_part{
    "The part argument is {typed:quoted}, which is not a part. Give a code with no facing, such as "
    "{code}. GRID_PARTS lists them."};
inline constexpr Message<1> not_a_square{
    "The square argument is {typed:quoted}, which is not the name of a square. Give its name as "
    "text, such as \"C1\"."};
inline constexpr Message<1> square_is_empty{
    "The square argument is {typed:quoted}, which is empty."};
inline constexpr Message<2> square_holds{
    "The square argument is {typed:quoted}, which holds the {part}."};
inline constexpr Message<0> give_a_weapon{"Give a weapon's square. GRID_WEAPONS lists them."};
inline constexpr Message<4> will_not_fit{"The drawing is {width} wide and {length} long, and won't "
                                         "fit in {columns} and {rows}. Ask for a larger grid."};
inline constexpr Message<2> too_many_compartments{
    "The ship has more than {most:commas} compartments, which is the limit: the first one too many "
    "is on {square}. Make it smaller."};
inline constexpr Message<5> drawing_too_large{
    "The drawing runs from {first} to {last}, {width} wide and {length} long, and the limit is "
    "{most} squares either way. Clear any stray square, or make it smaller."};

/// By `grid::Kind`.
inline constexpr auto nouns = std::to_array<Plural<0>>({{"bridge", "bridges"},
                                                        {"reactor", "reactors"},
                                                        {"battery", "batteries"},
                                                        {"thruster", "thrusters"},
                                                        {"weapon", "weapons"},
                                                        {"ammo bay", "ammo bays"},
                                                        {"shield", "shields"},
                                                        {"armor", "armor"},
                                                        {"hull", "hull"}});

} // namespace starwright::msg::part
