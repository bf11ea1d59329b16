// A workbook's house rules, as the cells that hold them.
#pragma once

#include "input/rule_set.hpp"
#include "workbook/host.hpp"

namespace starwright::workbook {

/// The rows of House_rules that are typed in. Any under them spell out the tables of parts and
/// penalties. Refuses a workbook that has no such range.
Area typed_rules_area(Host& host);
Area typed_rows_of(Host& host, Area rules);

/// Refuses rules that either game can't use.
input::RuleSet checked_rules(const Table& table);
input::RuleSet rules_of(Host& host);

/// Makes the workbook hold just these rules. One that is there already stays where it is, and a
/// part or a penalty goes in its own table.
void set_rules(Host& host, const input::RuleSet& set);

} // namespace starwright::workbook
