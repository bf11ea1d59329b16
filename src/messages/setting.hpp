// Why a house rule can't be used. {setting} names the rule and says where it is.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::setting {

inline constexpr Message<1> on_row{"in the {row:ordinal} row of the rules"};
inline constexpr Message<0> in_the_rules{"in the rules"};
inline constexpr Message<2> the_setting{"The setting {name:quoted} {place}"};
inline constexpr Message<2> unknown_setting{"{setting} is unknown. The settings are {names}."};
inline constexpr Message<2> not_a_setting{
    "The text {typed:quoted} {place} is not a setting and its value. Write settings like \"max=40; "
    "width=count\", and keep notes beside a setting."};
inline constexpr Message<2> value_with_no_setting{
    "The value {typed:quoted} {place} has no setting beside it. Name the setting in the first "
    "column."};
inline constexpr Message<2> value_out_of_place{
    "{setting} has a blank cell beside it, and then {typed:quoted}. Move that next to the setting "
    "if it is the value. If it is a note, give its column a heading."};
inline constexpr Message<3> setting_given_twice{
    "{setting} is {typed:quoted}, but it was already {first:quoted}. Keep one of the two."};
inline constexpr Message<3> bad_setting_value{
    "{setting} can't be {typed:quoted}. Give {accepted}."};
inline constexpr Plural<1> passed_over{
    "In the house rules, {texts} sets nothing, and was taken for a title.",
    "In the house rules, {texts} set nothing, and were taken for titles."};
inline constexpr Message<2> no_setting_to_show{
    "The setting argument is {typed:quoted}, which is not a setting with one value. Give {names}."};
inline constexpr Message<2> bad_origin{
    "{setting} can't be {typed:quoted}. Give the name of the top-left square, such as B2."};
inline constexpr Message<1> width_of_penalty{"The width in {setting}"};
inline constexpr Message<2> hits_for_no_part{
    "{setting} names no part. Write it like \"hits {code} = 2\"."};
inline constexpr Message<2> no_built_in_part{
    "{setting} can't be {typed:quoted}. Start with a built-in part's name: bridge, reactor, "
    "battery, thruster, weapon, ammo, shield, armor or hull."};
inline constexpr Message<2> no_word_of_a_part{
    "{setting} has {typed:quoted}, which is not a word for a part. After the built-in part, give "
    "symmetric or unobstructed, or thrust, ammo, regen or energy with a number, or name with a "
    "name in quotation marks."};
inline constexpr Message<3> word_for_another_part{
    "{setting} gives {word}, which only the {part} has. Take it out, or start from that part."};
inline constexpr Message<2> word_with_no_value{
    "{setting} has nothing after {word}. Give it a value, or take it out."};
inline constexpr Message<2> word_given_twice{"{setting} gives {word} twice. Keep one of the two."};
inline constexpr Message<2> figure_of_part{"The {word} in {setting}"};
inline constexpr Message<2> part_name_too_long{
    "{setting} has a name of more than {most} characters. Shorten it."};
inline constexpr Message<2> malformed_code{
    "{setting} can't be used: a code is up to {most} letters and digits, and starts with a letter. "
    "Choose another code."};
inline constexpr Message<3> code_taken{
    "{setting} can't be used: {code} already means the {part}. Choose another code."};
inline constexpr Message<1> code_is_arrow{
    "{setting} can't be used: v is the arrow for south. Choose another code."};
inline constexpr Message<3> code_like_arrow{
    "{setting} can't be used: v is the arrow for south, so {code} could be taken for the {part}. "
    "Choose another code."};
inline constexpr Message<2> too_many_parts{"{setting} is one part too many. The limit is {most}."};

} // namespace starwright::msg::setting
