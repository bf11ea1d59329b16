// The workbooks of version 0.2.0, whose tabs hold no plan.
#pragma once

#include "sheet/mend/rewriter.hpp"

namespace starwright::sheet {

/// In the roster's lists and the SSD's systems, a column has one formula, which reads its own row.
/// Gives every row the formula that most have. False if there is no such table.
bool restore_own_rows(Host& host, Rewriter& rewriter);

} // namespace starwright::sheet
