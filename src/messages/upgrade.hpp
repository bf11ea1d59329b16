// What Upgrade says.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::upgrade {

inline constexpr Message<0> not_ours{
    "This is no Starwright workbook, so there is nothing to upgrade."};
inline constexpr Message<0> up_to_date{"This workbook has today's layout already."};
inline constexpr Message<0> later_version{
    "This workbook is from a later version of Starwright. Install that version, or a newer one."};
inline constexpr Message<0> needed{
    "This workbook is from Starwright 0.2.0. It goes on calculating, but commands need today's "
    "layout. Choose Starwright > New > Upgrade This Workbook, which leaves this file as it is."};
inline constexpr Message<0> offer{
    "This workbook has an older layout. Upgrade opens a new one with all that you typed."};
inline constexpr Message<0> button{"Upgrade"};
inline constexpr Message<0> progress{"Upgrading the workbook"};
inline constexpr Message<0> done{
    "This is a new workbook with all that you typed. Save it. The old file is as it was."};
inline constexpr Message<0> leftovers_tab{"Not carried"};
inline constexpr Message<0> tab_heading{"Tab"};
inline constexpr Message<0> cell_heading{"Cell"};
inline constexpr Message<0> held_heading{"What it held"};
inline constexpr Message<1> a_comment{"Comment: {text}"};
inline constexpr Message<2> cell_on_tab{"{cell} on {tab}"};
inline constexpr Plural<2> leftovers{
    "{count} cell or comment has no place in the new layout. It is on the tab {tab:quoted}.",
    "{count} cells or comments have no place in the new layout. They are on the tab {tab:quoted}."};
inline constexpr Message<1> was_formula{"Before the upgrade, this was {formula}"};
inline constexpr Message<1> frozen{
    "These formulas of yours read cells that the new layout lacks, so they are now values, with "
    "the formula as a comment: {cells}."};
inline constexpr Message<1> differ{
    "These formulas of yours now give another value, so look at them: {cells}."};
inline constexpr Message<1> names_lost{
    "These names point at cells that the new layout lacks, and were left out: {names}."};
inline constexpr Message<1> drawings_lost{
    "Pictures and charts of your own stay behind on {tabs}. Copy them across."};
inline constexpr Message<1> password{
    "The tab {tab:quoted} has a password, so its formulas may still read the old file."};

} // namespace starwright::msg::upgrade
