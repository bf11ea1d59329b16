// Rows that are lined up by spaces, with nothing written for an empty square.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace starwright::grid {

using Squares = std::vector<std::vector<std::string>>;

/// The first row that leaves room for a square where another row has one.
std::optional<std::size_t> row_with_a_gap(std::span<const std::string> rows);

/// Each word in the column where it is drawn, or none if the words don't stand in even columns.
std::optional<Squares> as_drawn(std::span<const std::string> rows);

/// Whether the same squares are filled on both sides.
bool is_symmetrical(const Squares& rows);

} // namespace starwright::grid
