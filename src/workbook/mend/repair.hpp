// Lays a tab's plan over it again.
#pragma once

#include "workbook/mend/rewriter.hpp"
#include "workbook/mend/tab.hpp"

#include <span>
#include <string_view>

namespace starwright::workbook {

/// Do this to every tab first, as others' formulas may name the columns.
void restore_columns(SheetEditor& editor, PlannedTab& tab);

void restore_names(SheetEditor& editor, const PlannedTab& tab, std::span<const PlannedTab> all);
void restore_contents(Host& host, Rewriter& rewriter, const PlannedTab& tab,
                      std::span<const PlannedTab> all);
void restore_formats(SheetEditor& editor, const PlannedTab& tab, std::span<const PlannedTab> all);

/// Gives a list's formulas to the cells of its worked-out columns that are empty.
void fill_empty_rows(SheetEditor& editor, const PlannedTab& tab, std::span<const PlannedTab> all);

/// Moves a list's used rows to its top, in their order, if it has more empty ones above them.
void raise_list(Host& host, const PlannedTab& tab, int most_empty_rows);

/// The tab that `from` knows by this name, whatever it is called now. Null if there is none.
const PlannedTab* tab_called(std::string_view name, const PlannedTab& from,
                             std::span<const PlannedTab> all);

/// Restores only the styles and colours of these cells. It does nothing on a tab that has no plan.
void restore_formats_in(Host& host, Area cells);

} // namespace starwright::workbook
