// What Mend and Clear the Example say.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::mend {

inline constexpr Message<0> nothing_to_mend{
    "There is nothing to mend here, as no tab is from a Starwright workbook. Open such a workbook, "
    "and choose Mend again."};
inline constexpr Message<0> no_example{
    "No example is left here. A ship that you have changed at all is yours, and so is one that "
    "your own ships or lists need. To clear it, select its cells and press Delete."};
inline constexpr Message<1> plan_is_garbled{
    "The tab {tab:quoted} can't be mended, as its hidden columns have been changed. Copy what you "
    "typed there to a new workbook."};
inline constexpr Message<1> protection_has_a_password{
    "The tab {tab:quoted} was not mended, as it has a password. Lift that with Tools > Protect "
    "Sheet, and choose Mend again."};
inline constexpr Message<2> tab_is_lost{
    "The tab {tab:quoted} needs the tab {lost:quoted}, which is not in this file. Copy that here "
    "from its own workbook or a new one, and choose Mend again."};
inline constexpr Message<1> typed_here{"Before Mend, this cell held: {typed}"};
inline constexpr Message<2> kept_as_comment{
    "What was typed over {cell} of {tab:quoted} is now a comment on that cell."};
inline constexpr Message<3> kept_as_comments{"What was typed over {count} cells is now a comment "
                                             "on each. The first is {cell} of {tab:quoted}."};
inline constexpr Message<1> password_stops_mending{
    "The tab {tab} has a password, so its formulas can't be mended. Take it off with Tools > "
    "Protect Sheet, and choose Mend again."};
inline constexpr Message<1> list_has_no_plan{
    "The tab {tab:quoted} has lost its hidden columns, so its list can't be read. Copy what you "
    "typed there to a new workbook."};

} // namespace starwright::msg::mend
