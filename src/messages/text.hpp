// Why a text can't be read as a ship.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::text {

inline constexpr Message<0> no_rows{
    "The text has no row of squares in it. Write the rows on lines of their own, with . for an "
    "empty square, like \". WP^ . / RE BR BA\"."};
inline constexpr Message<1> only_prose{
    "The text has no row of squares in it, only prose such as {prose:quoted}. Write the rows on "
    "lines of their own, with . for an empty square, like \". WP^ . / RE BR BA\"."};
inline constexpr Message<1> no_compartment{
    "The text has no compartment in it, only empty squares and prose such as {prose:quoted}. Check "
    "the codes: GRID_PARTS lists them."};
inline constexpr Message<2> two_ships{
    "The text has a ship on line {first} and another on line {second}. Give one ship at a time."};
inline constexpr Message<3> partly_quoted{
    "Line {line}, {row:quoted}, is quoted with >, but the row next to it, {other_row:quoted}, is "
    "not. Quote every row of a ship or none, and leave a blank line after a quotation."};
inline constexpr Message<2> only_quoted_rows{
    "Line {line} names the ship {name:quoted}, but the only rows are those of another ship, in a "
    "quotation. Add the rows of the poster's own ship, or give only the quotation."};
inline constexpr Message<2> words_beside_squares{
    "Line {line}, {text:quoted}, has words beside its squares. Put a comment on a line of its own, "
    "outside the rows, or start it with //."};
inline constexpr Message<2> words_among_rows{
    "Line {line}, {text:quoted}, is among the rows of the ship, but is not a row of squares. Move "
    "it above or below them."};
inline constexpr Message<2> unmarked_gap{
    "Line {line}, {row:quoted}, is spaced as if it had an empty square, but the rows don't line up "
    "as a symmetrical ship. Write . for each empty square."};
inline constexpr Message<1> second_name{
    "The text has a second Name: on line {line}, between rows. Give one ship at a time."};
inline constexpr Message<2> name_runs_on{
    "The name on line {line}, {name:quoted}, seems to run on into the rows. Put the name on a line "
    "of its own, and the rows between [code] and [/code]."};
inline constexpr Message<3> row_number{
    "Line {line}, {row:quoted}, should start with the row number {number}. Number every row in "
    "order, empty ones too."};
inline constexpr Message<4> mixed_separators{
    "Line {line}, {row:quoted}, has only spaces between its squares, but line {other_line}, "
    "{other_row:quoted}, has a tab, comma, semicolon or |. Split every row in the same way."};
inline constexpr Message<5> ragged_under_letters{
    "Row {name} of the ship, {row:quoted} on line {line}, has {squares}, but the column letters "
    "name {expected}. Give every row the same length, with . for each empty square, and no space "
    "inside a square: WP^ or WP-N."};
inline constexpr Message<5> ragged{
    "Row {name} of the ship, {row:quoted} on line {line}, has {squares}, but the usual row has "
    "{expected}. Give every row the same length, with . for each empty square, and no space inside "
    "a square: WP^ or WP-N."};
inline constexpr Message<1> may_be_prose{"{reason} If that line is not part of the ship, delete "
                                         "it, or put the rows between [code] and [/code]."};
inline constexpr Message<1> past_last_square{
    "The grid runs past {square}, the last square that has a name. Give a smaller grid, or an "
    "origin nearer to A1."};
inline constexpr Message<3> too_many_unreadable{
    "More than {limit:commas} squares can't be read, starting with {typed:quoted} on {square}. "
    "Give only the ship's squares."};
inline constexpr Message<1> too_long_to_write{
    "The text would have more than {limit:commas} characters, which is the limit. Use a shorter "
    "name or shorter codes."};

} // namespace starwright::msg::text
