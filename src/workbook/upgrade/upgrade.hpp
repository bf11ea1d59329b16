// Bringing what was typed in an older workbook into one of today's layout.
#pragma once

#include "workbook/host.hpp"

namespace starwright::workbook {

/// Each goes by named ranges alone. The first layout is that of 0.2.0, whose tabs hold no plan.
bool has_old_layout(Host& host);
bool has_first_layout(Host& host);
bool is_tab_of_first_layout(Host& host, int sheet);

/// Opens the new workbook, and tells what it could not carry. It only reads the old one.
void upgrade(Host& host);

} // namespace starwright::workbook
