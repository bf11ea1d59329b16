// A group's rules: their name, and passing them on.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::rules {

inline constexpr Message<1> changed_since{"{title}, and changed since"};
inline constexpr Message<1> in_force{"House rules: {title}."};
inline constexpr Message<2> long_group_name{
    "{setting} is a name of more than {most} characters. Shorten it."};
inline constexpr Message<2> bad_edition{
    "{setting} can't be {typed:quoted}. Give a date like 2026-12-31 18:00, or leave it blank for "
    "Copy Rules to fill in."};
inline constexpr Message<0> no_block{
    "The clipboard holds no block of house rules. Copy the post that has one, from \"Starwright "
    "house rules:\" to \"End of house rules.\""};
inline constexpr Message<0> start_is_missing{
    "The block of rules is cut short: its start is missing. Copy it from \"Starwright house "
    "rules:\" on."};
inline constexpr Message<0> end_is_missing{"The newest block of rules is cut short: its end is "
                                           "missing. Copy it as far as \"End of house rules.\""};
inline constexpr Message<1> bad_line{"The block of rules holds {line:quoted}, which is not a "
                                     "setting and its value. Ask for the block again."};
inline constexpr Message<1> block_at_fault{"The block of rules can't be used. {reason}"};
inline constexpr Message<1> seal_is_broken{
    "The block of rules has been changed or damaged since it was made. Ask for it again. If the "
    "change is meant, take #{seal} out of its edition."};
inline constexpr Message<0> no_rules_here{"This workbook has no house rules. Use a Starwright "
                                          "workbook, or name two columns of cells House_rules."};
inline constexpr Message<1> no_room{
    "The table of house rules has no room for {rule:quoted}. Choose Starwright > New > Upgrade "
    "This Workbook, or lengthen the range House_rules."};
inline constexpr Message<0> ask_group{"What is your group called? Its rules will go by this name."};
inline constexpr Message<2> other_group{
    "This workbook has the rules of {ours}, and these are the rules of another group: {theirs}."};
inline constexpr Message<2> step_back{
    "This workbook has the rules of {ours}, and these are older: {theirs}."};
inline constexpr Message<0> choose{
    "Replace takes them up in place of this workbook's rules. Skip changes nothing."};
inline constexpr Message<0> kept{"The rules were left as they are."};
inline constexpr Message<1> copied{"Copied the house rules: {title}."};
inline constexpr Message<1> took_up{"Took up the house rules: {title}."};
inline constexpr Message<0> no_change{"No rule changed."};
inline constexpr Message<2> now_is{"{rule} = {value}"};
inline constexpr Message<1> now_usual{"no {rule}"};
inline constexpr Message<1> changes{"Changes: {changes}."};
inline constexpr Message<1> broke{"That broke {ships}."};
inline constexpr Message<1> mended{"That mended {ships}."};
inline constexpr Message<1> altered{"The figures of {ships} changed."};
inline constexpr Message<0> offer_to_remember{
    "To start new workbooks with them, choose Starwright > Play Group > Remember These Rules."};
inline constexpr Message<1> remembered{"New workbooks will start with these house rules: {title}."};
inline constexpr Message<0> forgot{"New workbooks will start with the usual rules."};
inline constexpr Message<0> none_remembered{
    "You have no group rules. Install your group's package, or choose Starwright > Play Group > "
    "Paste Rules."};
inline constexpr Message<1> starts_with{"It has your group's house rules: {title}."};
inline constexpr Message<0> package_is_damaged{
    "The house rules in this Starwright package are damaged, and were not taken up. Ask your "
    "organiser for the package again."};
inline constexpr Message<1> newer_edition{"Your group has newer house rules: {title}."};
inline constexpr Message<0> take_up{"Use"};
inline constexpr Message<0> heading{"Your play group"};
inline constexpr Message<1> yours{"New workbooks start with: {title}."};
inline constexpr Message<1> package_name{"Starwright for {group}"};
inline constexpr Message<1> saved_package{
    "Saved the package, with the house rules: {title}. Send that one file to your group."};
inline constexpr Message<1> values_name{"{workbook} values"};
inline constexpr Message<0> values_note{"A copy of values only: nothing here updates."};
inline constexpr Message<0> saved_values{"Saved a copy of the values, which needs no Starwright."};
inline constexpr Message<0> not_saved{"Nothing was saved."};
inline constexpr Message<0> nobody_to_ask{"Nothing was changed. Clear the workbook's group and "
                                          "edition first, if you mean to take these up."};
inline constexpr Message<0> about_passing_on{
    "Copy Rules gives a block to post. A friend copies that post, and chooses Paste Rules."};
inline constexpr Message<0> about_package{
    "Or hand round one file, which installs Starwright with these rules."};
inline constexpr Message<3> now_and_then{"{rule} = {value} (it was {old})"};

} // namespace starwright::msg::rules
