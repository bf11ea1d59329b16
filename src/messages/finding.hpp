// The findings on a grid ship, and its verdict. A finding names squares and says what would mend
// it.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::finding {

inline constexpr Message<1> line_through_column{"through column {column}"};
inline constexpr Message<2> line_between_columns{"between columns {west} and {east}"};
inline constexpr Plural<2> no_twin{
    "The line of symmetry runs {line}, and {squares} has no twin across it.",
    "The line of symmetry runs {line}, and {squares} have no twins across it."};
inline constexpr Plural<1> fill_twins{"Move or remove it, or fill {twins}.",
                                      "Move or remove them, or fill {twins}."};
inline constexpr Plural<0> move_east_for_twins{
    "Move or remove it, or move the ship east and build on the other side too.",
    "Move or remove them, or move the ship east and build on the other side too."};
inline constexpr Message<3> exhaust_blocked{
    "{part} exhausts {direction} into {blocker}. Move it, or clear the line."};
inline constexpr Message<3> fire_blocked{
    "{part} fires {direction} into {blocker}. Turn it, or clear the line."};
inline constexpr Message<3> facing_blocked{
    "{part} faces {direction} into {blocker}. Turn it, or clear the line."};
inline constexpr Message<2> shared_output{
    "{parts} output into the same square, {square}. Turn or move them until only one does."};
inline constexpr Message<3> too_big{
    "The ship has {compartments}, and the most allowed is {most}. Remove {count}."};
inline constexpr Message<3> too_small{
    "The ship has {compartments}, and the least allowed is {least}. Add {count}."};
inline constexpr Message<2> too_wide{
    "The ship is {width} wide, and the width penalties stop at {widest}."};
inline constexpr Message<1> no_penalty_for_width{
    "The ship is {width} wide, and the house rules give no penalty for that width."};
inline constexpr Plural<1> narrow_it{"Narrow it by {count} square.",
                                     "Narrow it by {count} squares."};
inline constexpr Plural<2> detached{
    "{squares} is not joined to {piece}. Join it edge to edge, as corners don't count, or allow "
    "loose pieces in the house rules.",
    "{squares} are not joined to {piece}. Join them edge to edge, as corners don't count, or allow "
    "loose pieces in the house rules."};
inline constexpr Message<1> largest_piece{"the largest piece, at {square}"};
inline constexpr Message<1> stopped_by_rule{
    "Movement is 0, because the house rules set {setting} to 0. Raise that setting."};
inline constexpr Message<2> immobile{"Movement is 0: Thrust {thrust} is less than Drag {drag}. Add "
                                     "thrusters, or make the ship smaller or narrower."};
inline constexpr Message<3> feeds_idle_bay{
    "{bay} feeds no weapon: it faces {direction} into {next}, which feeds none either."};
inline constexpr Message<3> feeds_nothing{
    "{bay} feeds no weapon: it faces {direction} into {next}."};
inline constexpr Message<0> empty_space{"empty space"};
inline constexpr Message<0> turn_the_bay{
    "Turn it toward a weapon, or toward a bay that feeds one."};
inline constexpr Message<2> width_reading{
    "The ship has {by_span} if a row's width includes its gaps, as here, and {by_count} if only "
    "its compartments count. Agree on one, and set width to span or count in the house rules."};
inline constexpr Message<0> no_bridge{
    "The ship has no bridge, and needs exactly 1. Make one compartment a BR."};
inline constexpr Message<2> many_bridges{"The ship has {count} bridges, on {squares}, and may have "
                                         "only 1. Keep one, and make the rest other parts."};
inline constexpr Message<5> unlike_twin{
    "{part} needs its like across the line of symmetry, but its twin is {twin}. Put {code} on "
    "{twin_square} too, or change {square}."};
inline constexpr Message<2> no_facing{"{part} has no facing. Add ^ v < or >, as in {code}^."};
inline constexpr Message<3> thruster_facing{
    "{part} faces {direction}, and thrusters must face south. Write {code}v."};
inline constexpr Message<0> legal{"Legal"};
inline constexpr Message<1> legal_with_warnings{"Legal, with {warnings}"};
inline constexpr Message<1> not_legal{"Not legal, with {errors}"};
inline constexpr Message<2> not_legal_with_warnings{"Not legal, with {errors} and {warnings}"};
inline constexpr Message<1> verdict{"{verdict}."};
inline constexpr Message<2> code_and_message{"{code}: {message}"};
inline constexpr Message<2> code_and_squares{"{code} on {squares}"};
inline constexpr Message<1> also{"Also {findings}. GRID_PROBLEMS explains each."};
inline constexpr Message<0> all_clear{"No errors and no warnings."};
inline constexpr Message<2> unreadable_verdict{"Not legal, with 1 error. {code}: {message}"};

} // namespace starwright::msg::finding
