// Finding a ship by its column letters and row numbers.
#pragma once

#include "grid/text/post_lines.hpp"
#include "grid/text/prose.hpp"

namespace starwright::grid {

/// The rows under a line of column letters. The prose is only what shares a line with them.
std::optional<FoundRows> find_labelled(std::span<const Line> lines, bool in_block,
                                       const Parts& parts);

/// The first number, or a refusal if the rest don't follow it.
int first_of_numbers(std::span<const Line> rows);

} // namespace starwright::grid
