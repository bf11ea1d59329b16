// Telling a ship's rows from the prose around them. No row may be dropped or moved in silence:
// a doubtful line is kept as a row, where it is refused, and a skipped line that may be a row is
// reported.
#pragma once

#include "grid/model/parts.hpp"
#include "grid/text/post_lines.hpp"
#include "grid/text/rows.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace starwright::grid {

struct FoundRows {
    std::vector<Line> rows;
    std::optional<ColumnLabels> labels{};
    std::string letters{};          // the line that gives them
    std::optional<int> first_row{}; // if so, each row starts with its number
    std::vector<Line> prose{};      // whole lines, and remarks beside the rows
    int top_line = 0;               // of the letters, or else of the first row
};

/// Refuses several labelled grids, and row numbers that skip.
FoundRows find_rows(std::span<const Line> lines, bool in_block, const Parts& parts);

} // namespace starwright::grid
