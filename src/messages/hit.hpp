// What a hit, a repair or another row of a log did to a ship.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::hit {

inline constexpr Message<1> miss{"{square}: a miss."};
inline constexpr Message<1> wing{"{square}: a miss, as a shield wing is no compartment."};
inline constexpr Message<2> repeat{"{square}: a repeat, as the {part} there is already a wreck."};
inline constexpr Message<4> dented{"{square}: the {part} holds, after {taken} of {hits} hits."};
inline constexpr Message<2> bridge_destroyed{
    "{square}: the {part} is destroyed, and the ship is out of action."};
inline constexpr Message<2> destroyed{"{square}: the {part} is destroyed."};
inline constexpr Message<2> needed_no_repair{"{square}: the {part} needed no repair."};
inline constexpr Message<2> bay_repaired{"{square}: the {part} is repaired, and is empty."};
inline constexpr Message<2> repaired{"{square}: the {part} is repaired."};
inline constexpr Plural<4> fired{"{square}: the {part} fires {count} shot, and has {left} left.",
                                 "{square}: the {part} fires {count} shots, and has {left} left."};
inline constexpr Plural<3> fired_without_ammo{
    "{square}: the {part} fires {count} shot, and needs no ammo.",
    "{square}: the {part} fires {count} shots, and needs no ammo."};
inline constexpr Plural<3> reloaded{"{square}: the {part} is full again, with {count} shot.",
                                    "{square}: the {part} is full again, with {count} shots."};
inline constexpr Plural<1> thrusters_cut_off{"That cuts off the thruster on {squares}.",
                                             "That cuts off the thrusters on {squares}."};
inline constexpr Plural<1> thrusters_joined{"That joins up the thruster on {squares}.",
                                            "That joins up the thrusters on {squares}."};
inline constexpr Plural<1> bays_cut_off{"That cuts off the ammo bay on {squares}.",
                                        "That cuts off the ammo bays on {squares}."};
inline constexpr Plural<1> bays_joined{"That joins up the ammo bay on {squares}.",
                                       "That joins up the ammo bays on {squares}."};
inline constexpr Plural<1> shots_lost{"The bay's {count} shot is lost.",
                                      "The bay's {count} shots are lost."};
inline constexpr Plural<2> shots_now{"The weapon on {square} now has {count} shot.",
                                     "The weapon on {square} now has {count} shots."};
inline constexpr Message<3> falls{"{stat} falls from {before} to {after}."};
inline constexpr Message<3> rises{"{stat} rises from {before} to {after}."};
inline constexpr Message<0> movement{"Movement"};
inline constexpr Message<0> regen{"Regen"};
inline constexpr Message<0> capacity{"Room for Energy"};
inline constexpr Message<1> energy_lost{"It loses {count} of its Energy."};
inline constexpr Message<2> spends{"It spends {count} of its Energy, and has {left} left."};
inline constexpr Message<2> gains{"It gains {count} more Energy, and has {left}."};
inline constexpr Message<3> gains_to_full{
    "It gains {count} more Energy, not {asked}, as it has room for only {left}."};
inline constexpr Message<1> not_a_called_square{
    "The square {typed:quoted} can't be read. Name each square by its column and row, as in \"C4, "
    "D7\"."};
inline constexpr Plural<1> hits_not_described{"Not described: {count} more hit.",
                                              "Not described: {count} more hits."};

} // namespace starwright::msg::hit
