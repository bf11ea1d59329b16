// What is said of the things that came with a drawing: bad squares, stray rows and claims.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::post {

inline constexpr Message<2> bridge_or_battery{
    "Square {square} holds {typed:quoted}, which could be a bridge or a battery. Write BR or BA."};
inline constexpr Message<2> ammo_or_armor{
    "Square {square} holds {typed:quoted}, which could be ammo or armor. Write AM or AR."};
inline constexpr Message<2> stray_mark{
    "Square {square} holds {typed:quoted}, which is not a part. Write a code such as HU or WP^, or "
    ". for an empty square, and leave any other marks outside the grid."};
inline constexpr Message<2> several_parts{
    "Square {square} holds {typed:quoted}, which is not one part. Put one code in each square, "
    "such as HU or WP^. For a ship pasted as text, give only the column that holds it."};
inline constexpr Message<2> not_a_part{
    "Square {square} holds {typed:quoted}, which is not a part."};
inline constexpr Message<2> nearest_faced_code{
    "The nearest code is {code} ({part}), with one facing: ^ v < or >."};
inline constexpr Message<2> nearest_code{"The nearest code is {code} ({part})."};
inline constexpr Message<0> see_parts{"Starwright > Sidebar shows every part."};
inline constexpr Plural<1> more_unreadable{
    "GRID_PROBLEMS names {count} more square that can't be read.",
    "GRID_PROBLEMS names {count} more squares that can't be read."};
inline constexpr Message<1> skipped_lines{
    "Left out of the ship: {lines}. If a row of the ship is among those lines, put all the rows "
    "between [code] and [/code]."};
inline constexpr Message<2> stat_and_figure{"{stat} {figure}"};
inline constexpr Message<2> false_claims{
    "The post claims {claimed}, but the ship has {actual}. Correct the post: Starwright > Copy "
    "Post writes the right figures."};
inline constexpr Message<0> is_quoted{"The ship is quoted: the post has none of its own."};
inline constexpr Message<0> no_claims{"No stats are claimed."};
inline constexpr Message<1> claims_right{"Claimed and found right: {stats}."};
inline constexpr Message<0> only_mentioned{
    "A figure in a sentence is not checked: put it on a Stats: line."};

} // namespace starwright::msg::post
