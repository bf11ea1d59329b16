// The user's group rules, which are kept in their profile. No function reads them.
#pragma once

#include "input/rule_set.hpp"
#include "workbook/host.hpp"

namespace starwright::workbook {

/// A block from the clipboard, a package or the profile. Refuses one that is not whole and sound.
input::RuleSet read_rules_block(std::string_view text, std::string_view group = "");

/// A package's rules become the group rules once, unless a later edition of them is known. Throws
/// `Fault` if they are damaged, until the user forgets them.
void take_up_packaged_rules(Host& host);

std::optional<input::RuleSet> group_rules(Host& host);

/// With none, it forgets them.
void set_group_rules(Host& host, const std::optional<input::RuleSet>& set);

/// Gives the sentence that says so, or a blank if there are none.
std::string start_with_group_rules(Host& host, Host& workbook);

} // namespace starwright::workbook
