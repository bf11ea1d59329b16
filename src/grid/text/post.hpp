// The parts of a forum post: its tags, its Name: and Stats: lines, and its [code] block.
#pragma once

#include "grid/text/claims.hpp"
#include "grid/text/line.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace starwright::grid {

struct Post {
    std::string name;
    std::vector<int> name_lines;
    std::vector<Claim> claims;
    bool has_block = false;
    std::vector<Line> lines; // not blank: those in the block, or with no block, all the others
};

/// Throws `InputError` if there are several blocks.
Post split_post(std::string_view text);

/// Whether `text` has a tag, or is a Name: or Stats: line.
bool has_post_marks(std::string_view text);

/// A Name: line that gives `name` back, and that a forum won't take for mark-up.
std::string name_line(std::string_view name);

} // namespace starwright::grid
