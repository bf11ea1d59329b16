// Finding the figures that a post states for its ship: in a stat line, a list or a table.
#pragma once

#include "grid/rules/submission.hpp"
#include "grid/text/post_lines.hpp"

namespace starwright::grid {

/// Adds the claims of a post's lines to `ship`, and notes whether they mention a stat. `remarks`
/// are the comments beside its rows.
void read_claims(std::span<const PostLine> lines, std::span<const Line> remarks, Submission& ship);

bool is_list_of_stats(const PostLine& line);

} // namespace starwright::grid
