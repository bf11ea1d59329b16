// The sum of an SSD table, its doubtful rows, and why it can't be read.
#pragma once

#include "expstr/ssd.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::words {

/// `unmatched` are the names in the house rules that no row has, as they were typed.
std::string explain_ssd(const expstr::Ssd& ssd, const std::vector<std::string>& unmatched = {});

/// "known", "not a box", "home-made" or "doubtful". Users' formulas match on these.
std::string standing_name(expstr::Standing standing);

/// What to do about a doubtful row. Blank for any other.
std::string advice_on(const expstr::System& system);

/// One line for beside the total. Blank if no row is doubtful.
std::string doubts(const expstr::Ssd& ssd);

enum class TableUnit { row, column, cell };

struct TablePlace {
    TableUnit unit;
    std::int64_t number; // from 1
};

/// The count of "Hull" on row 3 of the table. With no place, it is for beside that row.
std::string count_of(std::string_view name, std::optional<TablePlace> place);

std::string count_with_no_name(std::string_view count, std::optional<TablePlace> place);
std::string columns_swapped(TablePlace place, std::string_view name, std::string_view count);
std::string counts_in_several_columns(int rows, int columns);
std::string no_counts_given();
std::string names_in_several_columns();
std::string ranges_of_two_sizes(int rows, int columns, int count_rows, int count_columns);
std::string not_something_to_count(std::string_view typed);

} // namespace starwright::words
