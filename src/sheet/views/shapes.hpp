// The shapes of the GRID functions' array results.
#pragma once

#include "grid/model/square.hpp"
#include "grid/rules/finding.hpp"
#include "sheet/value.hpp"

#include <cstdint>
#include <map>
#include <vector>

namespace starwright::sheet {

/// An array shaped like `frame`, with `background` on the squares that have no value.
template <typename Value>
Table grid_table(grid::Box frame, const std::map<grid::Square, Value>& values, Cell background) {
    Table table = result_table(frame.height, frame.width, std::move(background));
    for (const auto& [square, value] : values) {
        table.set(square.row - frame.top, square.column - frame.left, value);
    }
    return table;
}

using Rows = std::vector<std::vector<Cell>>;

/// A list of `height` rows, or of its own height if that is 0. Blanks pad it, and if items are cut,
/// its last row says how many, in its last column unless another is given.
Table list_table(const Rows& items, int columns, std::int64_t height,
                 std::optional<int> text_column = {});

/// 0 for no finding, 1 for warnings and 2 for errors.
double worst_severity(const std::vector<grid::Finding>& findings);

} // namespace starwright::sheet
