// Puts back all that the tabs' plans describe.
#pragma once

#include "workbook/mend/tab.hpp"

namespace starwright::workbook {

/// It tells what it could not do, and what it kept as comments.
void mend_tabs(Host& host, PlannedTabs found);

} // namespace starwright::workbook
