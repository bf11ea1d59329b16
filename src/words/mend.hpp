// What Mend and Clear the Example say.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace starwright::words {

std::string nothing_to_mend();
std::string no_example();
std::string plan_is_garbled(std::string_view tab);
std::string guard_has_a_password(std::string_view tab);
std::string tab_is_lost(std::string_view tab, std::string_view lost);
std::string from_an_old_version(bool rows_were_mended);

/// The comment that Mend leaves on a cell.
std::string typed_here(std::string_view typed);

/// The first such cell's row and column count from 0.
std::string kept_as_comments(std::size_t count, std::string_view tab, int row, int column);

} // namespace starwright::words
