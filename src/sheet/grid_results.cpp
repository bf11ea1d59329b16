#include "sheet/grid_results.hpp"

#include "words/arguments.hpp"

#include <algorithm>

namespace starwright::sheet {

Table list_table(const Rows& items, int columns, std::int64_t height) {
    Table table =
        result_table(height > 0 ? height : std::max<std::int64_t>(std::ssize(items), 1), columns);
    const bool cut = std::ssize(items) > table.rows();
    const int shown = cut ? table.rows() - 1 : static_cast<int>(items.size());
    for (int row = 0; row < shown; ++row) {
        table.set_row(row, items[static_cast<std::size_t>(row)]);
    }
    if (cut) {
        table.set(shown, 0, "more");
        table.set(shown, columns - 1, words::rows_not_shown(std::ssize(items) - shown));
    }
    return table;
}

} // namespace starwright::sheet
