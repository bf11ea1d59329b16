// Finding the columns of a table by their headings, in a range or in pasted text.
#pragma once

#include "input/table.hpp"

#include <optional>

namespace starwright::input {

/// Headings that several kinds of table share. Each is a list of `name_key`s, as `is_in` takes it.
namespace heading {
inline constexpr std::string_view ship = " ship ships name names shipname vessel ";
inline constexpr std::string_view system = " system systems ";
inline constexpr std::string_view count =
    " box boxes boxcount count qty quantity amount howmany numberofboxes noofboxes number no ";
} // namespace heading

/// The filled cells of one row.
using Row = std::span<const Table::Entry>;

/// Whether the text is one of these headings, whatever its case and punctuation. "#" is "no".
bool is_heading(std::string_view text, std::string_view headings);

/// The column of the row's cell that has one of these headings. Where several do, the one that
/// stands first in `headings` wins, so that Qty beats No.
std::optional<int> column_headed(Row row, std::string_view headings);

struct SystemColumns {
    int names;
    int counts;
};

/// If the row heads a table of systems and their boxes: where those two columns are.
std::optional<SystemColumns> system_columns(Row row);

/// Whether a row with this label sums up the others: "Total", "Fleet total" or "Average".
bool is_total(std::string_view label);

} // namespace starwright::input
