// Telling a ship's rows from the prose around them. No row may be dropped or moved in silence:
// a doubtful line is kept as a row, where it is refused, and a skipped line is reported.
#pragma once

#include "grid/model/parts.hpp"
#include "grid/text/post.hpp"
#include "grid/text/rows.hpp"

#include <optional>
#include <string>
#include <vector>

namespace starwright::grid {

struct FoundRows {
    std::vector<Line> rows;
    std::optional<ColumnLabels> labels; // if so, the rows start with consecutive numbers
    std::vector<std::string> prose;
};

/// Throws `InputError` for several labelled grids, or row numbers that skip.
FoundRows find_rows(const Post& post, const Parts& parts);

/// The commonest of these lengths, and of equals the first.
std::size_t usual_length(const std::vector<std::size_t>& lengths);

} // namespace starwright::grid
