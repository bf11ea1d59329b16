#include "sheet/views/shapes.hpp"

#include "messages/argument.hpp"

#include <algorithm>

namespace starwright::sheet {

Table list_table(const Rows& items, int columns, std::int64_t height,
                 std::optional<int> text_column) {
    Table table =
        result_table(height > 0 ? height : std::max<std::int64_t>(std::ssize(items), 1), columns);
    const bool cut = std::ssize(items) > table.rows();
    const int shown = cut ? table.rows() - 1 : static_cast<int>(items.size());
    for (int row = 0; row < shown; ++row) {
        table.set_row(row, items[static_cast<std::size_t>(row)]);
    }
    if (cut) {
        table.set(shown, 0, "more");
        table.set(shown, text_column.value_or(columns - 1),
                  say(msg::argument::rows_not_shown.for_count(std::ssize(items) - shown),
                      std::ssize(items) - shown));
    }
    return table;
}

double worst_severity(const std::vector<grid::Finding>& findings) {
    return findings.empty() ? 0 : static_cast<int>(findings.front().severity);
}

} // namespace starwright::sheet
