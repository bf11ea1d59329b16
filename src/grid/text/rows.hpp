// Splitting lines of text into rows, and rows into squares.
#pragma once

#include "grid/model/parts.hpp"
#include "grid/text/post_lines.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::grid {

/// The rows of these lines, split at each /, without the blank ones.
std::vector<Line> rows_of(std::span<const Line> lines);

bool has_separator(std::string_view text);

/// The words of a text whatever splits them, each lone arrow joined to the word before it.
std::vector<std::string> loose_words(std::string_view text);

/// How a set of rows separates its squares.
class RowFormat {
public:
    RowFormat() = default;
    RowFormat(std::span<const Line> rows, const Parts& parts);

    [[nodiscard]] bool is_separated() const { return separated_; }

    [[nodiscard]] std::vector<std::string> squares(std::string_view row) const;

    /// The squares of a row that starts with its number, under `columns` letters if there are any.
    [[nodiscard]] std::vector<std::string> labelled_squares(std::string_view row,
                                                            std::optional<int> columns) const;

private:
    bool separated_ = false;
    bool bordered_ = true;
};

struct ColumnLabels {
    int first;
    int count;
};

/// Reads a row of consecutive column letters.
std::optional<ColumnLabels> column_labels(std::string_view row);

/// 1 for the column letters that `rows` starts with, or 2 if they have a ruled line under them.
std::size_t heading_height(std::span<const Line> rows);

/// The number that a row starts with, as in "4", "4.", "4)" and "Row 4:".
std::optional<int> row_label(std::string_view row);

/// Where that number ends, or 0.
std::size_t label_length(std::string_view row);

/// The commonest of these lengths, and of equals the first.
std::size_t usual_length(const std::vector<std::size_t>& lengths);

} // namespace starwright::grid
