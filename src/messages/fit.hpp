// Fitting a chart to ships, and refitting a ship to a target.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::fit {

inline constexpr Plural<1> add_boxes{"Add {count} box.", "Add {count} boxes."};
inline constexpr Plural<1> remove_boxes{"Remove {count} box, but no impulse.",
                                        "Remove {count} boxes, but no impulse."};
inline constexpr Message<1> add_impulse{"Add {impulse} impulse."};
inline constexpr Message<1> remove_impulse{"Remove {impulse} impulse."};
inline constexpr Plural<2> remove_both{"Remove {impulse} impulse and {count} other box.",
                                       "Remove {impulse} impulse and {count} other boxes."};
inline constexpr Plural<2> add_both{"Add {impulse} impulse and {count} other box.",
                                    "Add {impulse} impulse and {count} other boxes."};
inline constexpr Plural<2> swap_for_impulse{
    "Add {impulse} impulse and remove {count} other box.",
    "Add {impulse} impulse and remove {count} other boxes."};
inline constexpr Message<1> meets_target{"The ship meets the target, with {stats}."};
inline constexpr Message<3> change_and_result{
    "{change} That makes Explosion Strength {strength}, with {stats}."};
inline constexpr Message<2> no_such_ship{"At tech {tech}, the chart has no ship with {stats}."};
inline constexpr Message<1> other_tech{"Tech {tech} has one."};
inline constexpr Message<2> other_tech_and_chart{"Tech {tech} has one, on the {chart} chart."};
inline constexpr Message<0> no_other_tech{"No other tech level has one."};
inline constexpr Message<3> costs_of_size{
    "At {tech}, Size Class {size} goes with Move Cost {costs}."};
inline constexpr Message<1> bad_target{"The target has {typed:quoted}, which is not a stat with "
                                       "its value. Write it like \"size=3; cost=2/3; mode=B\"."};
inline constexpr Message<1> target_given_twice{"The target gives two values for {stat}. Keep one."};
inline constexpr Message<2> bad_sample{
    "The ships can't be read at their {row:ordinal} row. {reason}"};
inline constexpr Message<1> bad_sample_strength{
    "An Explosion Strength can't be {typed:quoted}. Give five columns: Explosion Strength, "
    "impulse, Size Class, Move Cost and Turn Mode."};
inline constexpr Message<1> bad_sample_impulse{"The impulse can't be {typed:quoted}. Give a whole "
                                               "number, which a ship with a Turn Mode must have."};
inline constexpr Message<1> sample_too_wide{
    "It has {typed:quoted} past the fifth column. Give five columns: Explosion Strength, impulse, "
    "Size Class, Move Cost and Turn Mode."};
inline constexpr Message<1> samples_in_one_cell{
    "The ships argument is {typed:quoted}, which is not a table. Give five columns: Explosion "
    "Strength, impulse, Size Class, Move Cost and Turn Mode."};
inline constexpr Plural<1> samples_too_narrow{
    "The ships range has {count} column. Give five: Explosion Strength, impulse, Size Class, Move "
    "Cost and Turn Mode.",
    "The ships range has {count} columns. Give five: Explosion Strength, impulse, Size Class, Move "
    "Cost and Turn Mode."};
inline constexpr Message<1> techs_of_other_height{
    "The tech range is not as high as the ships. Give one tech level, or one column that is {rows} "
    "high."};
inline constexpr Message<0> nothing_to_fit{"No ship on the chart has a printed Size Class, Move "
                                           "Cost or Turn Mode, so there is nothing to fit."};
inline constexpr Message<1> fit_too_long{"The fitted chart would have more than {most} rows, which "
                                         "is the limit. Leave out the largest ships."};

} // namespace starwright::msg::fit
