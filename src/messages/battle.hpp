// A ship's state and its turn, on the game table and in the report.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::battle {

inline constexpr Message<1> items{"{items}."};
inline constexpr Message<2> shots_left{"{square} has {shots}"};
inline constexpr Message<0> shots_label{"Shots"};
inline constexpr Plural<1> needs_no_ammo{"{squares} needs no ammo.", "{squares} need no ammo."};
inline constexpr Message<3> dent{"{square} after {taken} of {hits} hits"};
inline constexpr Message<0> dents_label{"Holding"};
inline constexpr Message<3> state{
    "The ship is {status}, with {left} of its {capacity} Energy left."};
inline constexpr Message<0> wrecked_label{"Wrecked"};
inline constexpr Message<0> cut_off_label{"Cut off"};
inline constexpr Message<0> verdict_label{"Verdict"};
inline constexpr Message<1> verdict{"{verdict}."};
inline constexpr Message<0> error_label{"Error"};
inline constexpr Message<0> warning_label{"Warning"};
inline constexpr Message<0> start_label{"Start"};
inline constexpr Message<1> regen_gives{"Regen gives it {count} more Energy."};
inline constexpr Message<1> regen_drains{"Regen drains {count} of its Energy."};
inline constexpr Message<0> skipped_label{"Skipped"};
inline constexpr Message<1> not_centred{
    "The ship won't fit the grid of {side} by {side}, so it keeps its post's labels."};
inline constexpr Message<2> note_of_square{"{label} {text}"};
inline constexpr Message<2> note{"{label}: {text}"};
inline constexpr Message<1> turn_title{"Turn {turn}"};
inline constexpr Message<1> numbered_ship{"Ship {number}"};
inline constexpr Message<2> namesake{"{name} {number}"};
inline constexpr Message<0> unreadable_status{"can't be read"};
inline constexpr Message<0> log_is_lost{
    "The table has lost its log. Choose Starwright > Mend Workbook."};
inline constexpr Message<0> no_ships_on_table{
    "The table has no ships yet. Copy the players' posts, and choose Paste Ship."};
inline constexpr Message<0> no_ship_in_post{
    "This post has no ship in it. Paste the whole post, or delete it."};
inline constexpr Message<1> not_asked_of_a_table{
    "The what argument is {typed:quoted}. Give fleet, log, turn, report, or notes and a ship's "
    "number, as in \"notes 2\"."};
inline constexpr Message<1> not_a_labelling{
    R"(The labels are {typed:quoted}. Choose "centred" or "as posted".)"};
inline constexpr Message<1> too_many_posts{
    "There are more than {most} posts, which is the limit. Give a smaller range."};
// A report in a pasted thread is known by how its title, its last line and `state` begin, so those
// words must stay.
inline constexpr Message<0> entries_title{"Entries"};
inline constexpr Message<0> report_end{"Reported by Starwright."};
inline constexpr Message<2> ship_of{"{ship} ({owner})"};
inline constexpr Message<2> status_and_figures{"{status}. {figures}."};
inline constexpr Message<3> regen_and_energy{"Regen {regen}, Energy {left} of {capacity}"};
inline constexpr Message<0> not_legal{"Its design is not legal."};
inline constexpr Message<0> post_unreadable{"Its post can't be read."};
inline constexpr Message<2> labels_moved{"It is centred, so its post's {posted} is {here} here."};
inline constexpr Message<1> acts{"{ship} acts."};
inline constexpr Message<1> by_attacker{"The attacker is {ship}."};
inline constexpr Message<2> is_hit{"{ship} is hit on {outcome}"};
inline constexpr Message<3> is_hit_by{"{attacker} hits {ship} on {outcome}"};
inline constexpr Message<0> owner_label{"Owner"};
inline constexpr Message<0> side_label{"Side"};
inline constexpr Message<0> moved_label{"Labels"};
inline constexpr Message<2> turn_and_ship{"Turn {turn}, {ship}"};

/// By `grid::Action`.
inline constexpr std::array action_labels{
    Message<0>{"Hit"},   Message<0>{"Repair"}, Message<0>{"Fire"}, Message<0>{"Reload"},
    Message<0>{"Spend"}, Message<0>{"Gain"},   Message<0>{"Note"}};

} // namespace starwright::msg::battle
