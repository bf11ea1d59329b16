// House rules as a block for a forum. A semicolon ends each rule, so lines may be wrapped anew.
#pragma once

#include "input/rule_set.hpp"

namespace starwright::input {

std::string block_of(const RuleSet& set);

/// Whether the text has the start or the end of a block.
bool holds_rules_block(std::string_view text);

/// The newest edition in a post or a thread: of this group if it has any. Throws `Fault` if there
/// is none, or if that one is cut short or has a line that is no setting. It checks no value, nor
/// the seal. `text` has been through `normalise`.
RuleSet newest_rules_in(std::string_view text, std::string_view group);

/// As a function's `rules` argument.
Table table_of(const std::vector<Rule>& rules);

} // namespace starwright::input
