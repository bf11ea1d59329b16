// The working of the Explosion Strength chart, and why a tech level or a stat was refused.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::chart {

inline constexpr Message<2> rounded_to_nearest{"{product} is rounded to the nearest box, {whole}."};
inline constexpr Message<2> rounded_up{"{product} is rounded up to {whole}."};
inline constexpr Message<2> rounded_down{"{product} is rounded down to {whole}."};
inline constexpr Plural<5> shifted_lower{
    "{tech} reads {count} row lower, on row {row}: Size Class {size}, Move Cost {cost}.",
    "{tech} reads {count} rows lower, on row {row}: Size Class {size}, Move Cost {cost}."};
inline constexpr Plural<5> shifted_to_top{"{tech} reads {count} row higher but stops at the top, "
                                          "on row {row}: Size Class {size}, Move Cost {cost}.",
                                          "{tech} reads {count} rows higher but stops at the top, "
                                          "on row {row}: Size Class {size}, Move Cost {cost}."};
inline constexpr Plural<5> shifted_higher{
    "{tech} reads {count} row higher, on row {row}: Size Class {size}, Move Cost {cost}.",
    "{tech} reads {count} rows higher, on row {row}: Size Class {size}, Move Cost {cost}."};
inline constexpr Message<2> tng_row_before_shift{
    "Explosion Strength {figure} MegaBoxes is on row {row} of the TNG chart."};
inline constexpr Message<5> tng_row{
    "Explosion Strength {figure} MegaBoxes at tech {tech} is on row {row} of the TNG chart: Size "
    "Class {size}, Move Cost {cost}."};
inline constexpr Message<4> row_after_multiplier{
    "{figure} is on row {row} of the non-TNG chart: Size Class {size}, Move Cost {cost}."};
inline constexpr Message<5> row{"Explosion Strength {figure} at tech {tech} is on row {row} of the "
                                "non-TNG chart: Size Class {size}, Move Cost {cost}."};
inline constexpr Message<4> no_turn_mode{
    "With {impulse} impulse there is no Turn Mode: even {worst} needs {least} on row {row}."};
inline constexpr Message<3> best_turn_mode{
    "With {impulse} impulse it has Turn Mode {mode}, which needs {needed}."};
inline constexpr Message<6> turn_mode_and_next_row{
    "With {impulse} impulse it has Turn Mode {mode}, which needs {needed}; {better} needs {more}, "
    "as the added boxes move the ship to row {row}."};
inline constexpr Message<5> turn_mode_and_next{
    "With {impulse} impulse it has Turn Mode {mode}, which needs {needed}; {better} needs {more}."};
inline constexpr Message<4> multiplied{
    "At tech {tech}, Explosion Strength {strength} × {multiplier} = {product}."};
inline constexpr Message<1> under_the_chart{
    "Explosion Strength {figure} MegaBoxes is under 3, where the TNG chart starts, so the chart "
    "gives no answer."};
inline constexpr Message<0> own_row{"That row is one of your house rules."};
inline constexpr Plural<1> past_printed_rows{"That row is {count} step past the printed rows.",
                                             "That row is {count} steps past the printed rows."};
inline constexpr Message<1> no_modes_on_own_row{
    "There is no Turn Mode on your row {row}: every column is out of reach."};
inline constexpr Message<1> no_modes_on_row{"There is no Turn Mode on row {row}: from 1000, the "
                                            "steps have moved every column off the non-TNG chart."};
inline constexpr Message<3> hwarp_counts{
    "HWARP counts as impulse: {impulse} impulse + {hwarp} HWARP = {boxes}."};
inline constexpr Message<0> hwarp_only_on_tng{"HWARP counts as impulse only on the TNG chart."};
inline constexpr Message<1> impulse_never_catches_up{
    "No added impulse gives Turn Mode {mode}: the boxes move the ship to rows that need still "
    "more."};
inline constexpr Message<2> out_of_reach_on_own_row{
    "No impulse gives Turn Mode {mode} on your row {row}."};
inline constexpr Message<2> out_of_reach_on_row{
    "No impulse gives Turn Mode {mode} on row {row}: each step past the non-TNG chart puts one "
    "more column out of reach."};
inline constexpr Message<2> bad_tech{"There is no tech level {typed:quoted}. Give {levels}."};
inline constexpr Message<1> bad_mode_argument{
    "The mode argument is {typed:quoted}, which is not a Turn Mode. Give SW, SF, AA or a letter "
    "from A to K."};
inline constexpr Message<1> bad_tracks_argument{"The tracks argument is {typed:quoted}, which is "
                                                "not a number. Give a whole number, or \"none\"."};
inline constexpr Message<2> stat_and_value{"{stat} {value}"};
inline constexpr Message<2> bad_size_class{
    "The Size Class can't be {typed:quoted}. Give a whole number from 0 to {largest}."};
inline constexpr Message<1> bad_turn_mode{
    "The Turn Mode can't be {typed:quoted}. Give SW, SF, AA or a letter from A to K."};
inline constexpr Message<3> cost_became_date{
    "Calc made the Move Cost a date ({typed:quoted}), which could be {one} or {other}. Type it "
    "with = in front, or as a decimal."};
inline constexpr Message<1> bad_move_cost{"The Move Cost can't be {typed:quoted}. Give a fraction "
                                          "or a decimal above 0, such as 2/3, 0.67 or 1 1/2."};
inline constexpr Message<1> not_a_stat{
    "The what argument is {typed:quoted}, which is not a stat. Give size, cost or mode."};
inline constexpr Message<1> too_many_tracks{
    "The tracks argument is {typed:quoted}, but there are three tracks: Sensor, Scanner and "
    "DamCon. Each counts 1, however many boxes it has, so give 1, 2 or 3, or leave it out."};

/// By `expstr::Stat`.
inline constexpr std::array stat_names{Message<0>{"Size Class"}, Message<0>{"Move Cost"},
                                       Message<0>{"Turn Mode"}};

} // namespace starwright::msg::chart
