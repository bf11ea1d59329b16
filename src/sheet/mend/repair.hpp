// Lays a tab's plan over it again.
#pragma once

#include "sheet/mend/rewriter.hpp"
#include "sheet/mend/tab.hpp"

#include <span>
#include <string_view>

namespace starwright::sheet {

/// Do this to every tab first, as others' formulas may name the columns.
void restore_columns(Workshop& workshop, PlannedTab& tab);

void restore_names(Workshop& workshop, const PlannedTab& tab, std::span<const PlannedTab> all);
void restore_contents(Host& host, Rewriter& rewriter, const PlannedTab& tab,
                      std::span<const PlannedTab> all);
void restore_formats(Workshop& workshop, const PlannedTab& tab, std::span<const PlannedTab> all);

/// Moves a list's used rows to its top, in their order, if it has more empty ones above them.
void raise_list(Host& host, const PlannedTab& tab, int most_empty_rows);

/// The tab that `from` knows by this name, whatever it is called now. Null if there is none.
const PlannedTab* tab_called(std::string_view name, const PlannedTab& from,
                             std::span<const PlannedTab> all);

} // namespace starwright::sheet
