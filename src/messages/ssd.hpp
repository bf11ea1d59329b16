// The sum of an SSD table, its doubtful rows, and why it can't be read.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::ssd {

inline constexpr Message<1> tracks_assumed{"Tracks assumed, as they are not listed: {tracks}."};
inline constexpr Message<1> tracks_left_out{"Tracks left out, as they have 0 boxes: {tracks}."};
inline constexpr Message<2> to_settle_it{
    "If so, clear its count. If not, add the house rule \"system {name} = {role}\"."};
inline constexpr Message<1> may_be_ammunition{
    "Left out, as ammunition or a craft's record. If these are boxes of the ship, add the house "
    "rule \"system {name} = internal\"."};
inline constexpr Message<0> may_be_marker{"Counted, but it may be a marker for hit-and-run raids."};
inline constexpr Message<0> taken_for_sensor_track{
    R"(Counted as the Sensor track. Rename it "Sensor" if so, or else "Special Sensor".)"};
inline constexpr Message<0> taken_for_special_sensor{
    R"(Counted as internals. Rename it "Special Sensor" if so, or "Sensor" for the track.)"};
inline constexpr Message<0> taken_for_phase_warp{
    R"(Counted as PhaseWarp. Rename it "PWarp" if so, or "Port Warp" for the port engine.)"};
inline constexpr Message<2> name_suggests{
    "Counted as plain internals, though the name suggests {kind}. Rename it, or add the house rule "
    "\"system {name} = internal\"."};
inline constexpr Message<3> name_says_more{"Counted as {kind}, though the name says more. Rename "
                                           "it, or add the house rule \"system {name} = {role}\"."};
inline constexpr Message<2> misspelt{
    "Counted as a home-made system, but it is nearly a name of {kind}. Correct it, or add the "
    "house rule \"system {name} = internal\"."};
inline constexpr Message<0> only_a_side{
    "Counted as internals, though it names no system. If it is a shield, put Shield in its name."};
inline constexpr Message<1> taken_for_total{
    "Not counted, as it equals the rows above it. If it is not their total, rename it \"{kind}\"."};
inline constexpr Message<1> lone_total{"Counted, as no other row is {kind}. Rename it \"{kind}\" "
                                       "if that is right, or else clear the count."};
inline constexpr Message<0> may_be_total{"Counted, but it may be the total of the rows above."};
inline constexpr Message<0> very_many{"Counted, but so many may be a total, a year or a date."};
inline constexpr Message<1> near_rule{"The house rule for {kind} does not reach this row, whose "
                                      "name differs. Give both the same name."};
inline constexpr Message<1> count_in_name{"Counted as {boxes}, but a number in the name may or may "
                                          "not be the count. Put the count in its own cell alone."};
inline constexpr Message<0> count_in_words{
    "Taken for a heading, and not counted. Write the count in digits."};
inline constexpr Plural<2> doubts{"{count} row is doubtful, so the total may be wrong: {names}.",
                                  "{count} rows are doubtful, so the total may be wrong: {names}."};
inline constexpr Message<2> heading{"{name}: {count}"};
inline constexpr Message<1> headings_skipped{"Skipped as headings: {rows}."};
inline constexpr Message<0> no_digits{"No count is written in digits."};
inline constexpr Message<4> sum{
    "{internals} + {excdam} ExcDam + {tracks} = Explosion Strength {total}."};
inline constexpr Message<2> impulse_and_hwarp{
    "The internals include {impulse} impulse and {hwarp} HWARP."};
inline constexpr Message<1> impulse{"The internals include {impulse} impulse."};
inline constexpr Message<0> no_excdam{"No ExcDam is listed."};
inline constexpr Message<1> home_made{
    "Counted as internals, taken for home-made systems: {names}."};
inline constexpr Message<1> ignored{"Ignored: {names}."};
inline constexpr Plural<1> unmatched_rules{"The house rule for {names} matched no row.",
                                           "The house rules for {names} matched no row."};
inline constexpr Message<2> advice_on_row{"{name:quoted}: {advice}"};
inline constexpr Message<1> row_of_table{"the {number:ordinal} row of the table"};
inline constexpr Message<1> column_of_table{"the {number:ordinal} column of the table"};
inline constexpr Message<1> cell_of_table{"the {number:ordinal} cell of the table"};
inline constexpr Message<2> range_shape{"{rows} by {columns}"};
inline constexpr Message<2> count_at{"The count of {name:quoted} on {place}"};
inline constexpr Message<1> count_of{"The count of {name:quoted}"};
inline constexpr Message<2> unnamed_count_at{
    "The count {count:quoted} on {place} has no system's name. Name it, or clear the count."};
inline constexpr Message<1> unnamed_count{
    "The count {count:quoted} has no system's name. Name it, or clear the count."};
inline constexpr Message<3> columns_swapped{
    "{place} has the name {name:quoted} and the count {count:quoted}. Give the names first and the "
    "box counts second."};
inline constexpr Message<1> counts_in_several_columns{
    "The systems range is {shape}, and more than one column holds numbers. Give two columns, names "
    "and then counts, or give the counts as a second range."};
inline constexpr Message<0> no_counts_given{
    "The systems range is one column, and no boxes are given. Give two columns, names and then "
    "counts, or give the counts as a second range."};
inline constexpr Message<0> names_in_several_columns{
    "More than one column before the counts holds names. Head the right one \"System\", or give "
    "two columns, names and then counts."};
inline constexpr Message<2> ranges_of_two_sizes{
    "The systems range is {systems}, but the boxes range is {boxes}. Give two ranges of one size."};
inline constexpr Message<1> not_something_to_count{
    "The what argument is {typed:quoted}, which is not something to count. Give internals, "
    "impulse, hwarp, excdam, tracks, warp, power, batteries, shields or doubtful."};
inline constexpr Message<0> both_sides{
    "Counted once, but it may be the boxes of each engine. Give each engine a row of its own."};

} // namespace starwright::msg::ssd
