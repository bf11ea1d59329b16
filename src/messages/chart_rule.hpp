// Why one of the chart's house rules was refused. {setting} names the rule and says where it is.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::chart_rule {

inline constexpr Message<1> system_setting_without_name{
    "{setting} names no system. Write it like \"system Web = ignored\"."};
inline constexpr Message<2> bad_last_row{"{setting} can't be {typed:quoted}. Give 399 or 329."};
inline constexpr Message<3> bad_row_range{
    "{setting} needs the row's lowest and highest Explosion Strength, as in \"row 91-141\". This "
    "chart runs from {first} to {last}."};
inline constexpr Message<2> row_too_short{
    "{setting} can't be {typed:quoted}. Give a Size Class and a Move Cost, as in \"3 2/3\", then "
    "the Turn Mode columns if you wish. If Calc turns that into one number, type an apostrophe "
    "first."};
inline constexpr Message<2> bad_row_stat{
    "{setting} must start with a Size Class and a Move Cost. {reason}"};
inline constexpr Plural<2> wrong_column_count{"{setting} has {count} Turn Mode column. Give all "
                                              "14, from SW to K, or stop at the one that needs 0.",
                                              "{setting} has {count} Turn Mode columns. Give all "
                                              "14, from SW to K, or stop at the one that needs 0."};
inline constexpr Message<3> bad_column{
    "{setting} has {typed:quoted} for Turn Mode {mode}. Give whole numbers that never rise from "
    "left to right, with - only after a 0, and x only at the start, for a Turn Mode out of reach."};
inline constexpr Message<2> rows_overlap{
    "{setting} overlaps your row {other}. Change one of the two, or remove it."};
inline constexpr Message<2> too_many_rows{
    "{setting} is one row too many. A chart can have {most} of your own."};
inline constexpr Message<2> bad_tech_name{"{setting} needs a name with a letter in it, of at most "
                                          "{longest} characters, as in \"tech 1Xl\"."};
inline constexpr Message<2> bad_shift{
    "{setting} can't be {typed:quoted}. Give a shift with its sign, from -100 to +100: \"shift "
    "-8\" reads 8 rows higher, as a smaller ship."};
inline constexpr Message<2> bad_multiplier{
    "{setting} can't be {typed:quoted}. Give a multiplier from 0.01 to 10 with at most six "
    "decimals, such as 0.75, or for the TNG chart a shift, such as \"shift -8\"."};
inline constexpr Message<2> multiplier_for_tng{"{setting} is a multiplier, but {tech} reads the "
                                               "TNG chart. Give a shift, such as \"shift -2\"."};
inline constexpr Message<2> shift_for_non_tng{
    "{setting} is a shift, but {tech} reads the non-TNG chart. Give a multiplier, such as 0.75."};
inline constexpr Message<2> too_many_techs{
    "{setting} is one tech level too many. There can be {most} in all."};
inline constexpr Message<2> bad_cost{
    "{setting} is {value:quoted}. Give the points that one box costs, above 0, such as 5 or 0.5."};

} // namespace starwright::msg::chart_rule
