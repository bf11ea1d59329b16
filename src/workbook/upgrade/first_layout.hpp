// What a workbook of 0.2.0 holds in a form that today's has no cells for.
#pragma once

#include "workbook/upgrade/old_tabs.hpp"

namespace starwright::workbook {

/// A pasted post and a half ship go to the Ship Bin. A game table's columns of lines become posts,
/// and its hits the log's first turn.
void carry_first_layout(Host& old, Host& fresh, const OldWorkbook& workbook);

} // namespace starwright::workbook
