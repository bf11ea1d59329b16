// What the shipyard says about a ship, a fleet list and a comparison. A name that ends in _brief is
// the few words at the top of a ship's column.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::yard {

inline constexpr Message<0> on_target_brief{"On target"};
inline constexpr Plural<1> boxes_to_target_brief{"Target: {change} box", "Target: {change} boxes"};
inline constexpr Message<1> impulse_to_target_brief{"Target: {change} impulse"};
inline constexpr Message<2> both_to_target_brief{"{impulse} impulse, {others} other"};
inline constexpr Message<0> no_name_brief{"No name"};
inline constexpr Message<0> no_name{"Type its name in the row labelled Ship."};
inline constexpr Message<0> name_twice_brief{"Name used twice"};
inline constexpr Message<1> name_twice{"Two ships are called {name:quoted}. Rename one of them."};
inline constexpr Message<1> field_twice_brief{"{label} twice"};
inline constexpr Message<3> field_twice{
    "{label} is both {first:quoted} and {second:quoted}, on two rows. Keep one."};
inline constexpr Message<0> no_base_brief{"No such base"};
inline constexpr Message<1> no_base{
    "It is based on {base:quoted}, but no ship has that name. Pick one from the list."};
inline constexpr Message<0> which_base_brief{"Which base?"};
inline constexpr Message<1> which_base{
    "It is based on {base:quoted}, but two ships have that name. Rename one of them."};
inline constexpr Message<0> own_base_brief{"Based on itself"};
inline constexpr Message<0> own_base{
    "It is based on itself. Pick another ship, or clear Based on."};
inline constexpr Message<0> ring_brief{"Ring of variants"};
inline constexpr Message<1> ring{
    "The ships {ships} are based on each other in a ring. Clear Based on for one of them."};
inline constexpr Message<0> bad_base_brief{"Base has a fault"};
inline constexpr Message<1> bad_base{
    "It is based on {base:quoted}, which has a fault. Put that ship right first."};
inline constexpr Message<1> bad_stat_brief{"Bad {stat}"};
inline constexpr Message<2> bad_stat{"{label} is not used. {reason}"};
inline constexpr Message<0> unknown_tech_brief{"Unknown tech"};
inline constexpr Message<0> no_system_brief{"Count with no system"};
inline constexpr Message<0> no_system{
    "It has a count on a row that names no system. Name the system, or clear the count."};
inline constexpr Message<1> bad_count_brief{"Bad count: {system}"};
inline constexpr Message<2> bad_count{
    "The count of {system:quoted} is {typed:quoted}. Give a whole number of boxes."};
inline constexpr Message<1> below_zero_brief{"Below 0: {system}"};
inline constexpr Message<2> change_below_zero{
    "The change takes {system:quoted} to {boxes} boxes. Remove no more than its base has."};
inline constexpr Message<2> count_below_zero{"The count of {system:quoted} is {boxes}. Only a ship "
                                             "that is based on another can remove boxes."};
inline constexpr Message<3> count_too_large{
    "The count of {system:quoted} is {boxes}, and the limit is {most:commas}. If Calc made a date "
    "of what you typed, type an apostrophe first."};
inline constexpr Message<0> no_boxes_brief{"No boxes yet"};
inline constexpr Message<0> no_boxes{
    "It has no boxes yet. Type its counts, or base it on another ship."};
inline constexpr Message<2> advice_on_system{"{system:quoted}: {advice}"};
inline constexpr Message<1> doubtful_brief{"Check {systems}"};
inline constexpr Message<0> no_turn_mode_brief{"No Turn Mode"};
inline constexpr Message<0> off_the_chart_brief{"Off the chart"};
inline constexpr Message<0> overruled_brief{"Target overruled"};
inline constexpr Message<1> overruled{
    "{advice} That is by the chart: clear the printed stat or override that stands in its place."};
inline constexpr Message<0> out_of_reach_brief{"Target out of reach"};
inline constexpr Message<1> unnamed_ship_at_fault{"A ship has no name. {fault}"};
inline constexpr Message<2> ship_at_fault{"The ship {name:quoted} has a fault. {fault}"};
inline constexpr Message<1> no_such_ship{
    "The shipyard has no ship called {name:quoted}. Pick one from the list."};
inline constexpr Message<1> ship_without_boxes{"The ship {name:quoted} has no boxes yet."};
inline constexpr Message<1> yard_without_names{
    "No row of the ships is labelled Ship: the first is {label:quoted}. Type Ship in the first "
    "column, beside the ships' names."};
inline constexpr Message<2> yard_too_large{
    "The ships range holds more than {ships} ships or {rows:commas} rows, which is the limit."};
inline constexpr Message<1> bad_order{
    "The order argument is {typed:quoted}, which is no column of the result. Give one such as "
    "ship, empire, year, bpv or expstr."};
inline constexpr Message<1> fleet_too_wide{
    "The fleet range has {columns} columns. Give two: ships' names, and how many of each."};
inline constexpr Message<1> quantity_without_ship{
    "The quantity {typed:quoted} has no ship beside it. Pick one, or clear it."};
inline constexpr Message<2> bad_quantity{
    "The quantity of {ship:quoted} is {typed:quoted}. Give a whole number."};
inline constexpr Message<0> no_bpv{"It has no BPV, so the total leaves it out."};
inline constexpr Message<1> bpv_is_no_number{
    "Its BPV, {typed:quoted}, is no number, so the total leaves it out."};
inline constexpr Message<1> too_many_to_compare{
    "The names range has more than {most} cells, which is the limit."};
inline constexpr Message<0> strength_label{"Explosion Strength"};
inline constexpr Message<0> headroom_label{"Headroom"};
inline constexpr Message<0> from_chart{"chart"};
inline constexpr Message<0> from_printed{"printed"};
inline constexpr Message<0> from_override{"override"};
inline constexpr Message<0> from_base{"base"};

} // namespace starwright::msg::yard
