// Why an argument can't be used, or a result can't be given.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::argument {

inline constexpr Message<2> not_a_number{"{subject} is {typed:quoted}, which is not a number."};
inline constexpr Message<2> ambiguous_number{
    "{subject} is {typed:quoted}, which could mean thousands or decimals."};
inline constexpr Message<2> too_small{"{subject} is {typed:quoted}, which is too small."};
inline constexpr Message<2> too_large{"{subject} is {typed:quoted}, which is too large."};
inline constexpr Message<2> not_whole{"{subject} is {typed:quoted}, which is not whole."};
inline constexpr Message<1> the_argument{"The {name} argument"};
inline constexpr Message<2> give_whole_number{
    "Give a whole number from {least} to {most}, with no thousands separator."};
inline constexpr Message<2> give_number{
    "Give a number from {least} to {most}, with no thousands separator."};
inline constexpr Message<2> argument_too_long{
    "The {name} argument holds more than {most:commas} characters, which is the limit. Give a "
    "shorter text or a smaller range."};
inline constexpr Message<2> argument_is_range{
    "The {name} argument is a range of {count} cells. Give one value or one cell."};
inline constexpr Message<2> neither_yes_nor_no{
    "The {name} argument is {typed:quoted}, which is neither yes nor no. Give TRUE or FALSE, 1 or "
    "0, or yes or no."};
inline constexpr Message<0> argument_of_no_known_type{
    "An argument is neither a number, a text nor a range."};
inline constexpr Message<3> result_too_large{
    "The result would have {rows:commas} rows of {columns:commas} cells, and the limit is "
    "{most:commas} cells. Ask for a smaller array."};
inline constexpr Message<2> too_many_rows{
    "The result would have {count:commas} rows, and the limit is {most:commas} for an array of "
    "text. Ask for a smaller array."};
inline constexpr Message<2> too_many_columns{
    "The result would have {count:commas} columns, and the limit is {most:commas} for an array of "
    "text. Ask for a smaller array."};
inline constexpr Message<0> restart_needed{"Restart LibreOffice to finish installing Starwright."};
inline constexpr Message<1> no_such_function{
    "The function argument is {typed:quoted}, which is not a function that this one explains. Give "
    "the name of an EXPSTR or GRID function, such as \"GRID_AMMO\"."};
inline constexpr Plural<2> too_many_arguments{"{function} takes at most {count} argument.",
                                              "{function} takes at most {count} arguments."};
inline constexpr Message<2> argument_missing{"{function} needs its {name} argument."};
inline constexpr Plural<1> rows_not_shown{"{count} more row not shown.",
                                          "{count} more rows not shown."};

} // namespace starwright::msg::argument
