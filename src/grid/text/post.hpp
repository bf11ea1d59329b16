// The poster's own part of a post: the name, the lines that hold the ship, and what is said of it.
#pragma once

#include "grid/model/parts.hpp"
#include "grid/text/post_lines.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace starwright::grid {

struct Post {
    std::string name;
    std::vector<int> name_lines;
    bool has_block = false;
    bool has_captions = false;
    bool quoted = false;        // the only ship is in a quotation
    std::vector<Line> lines;    // those of the ship's block, or with no block, all but the captions
    std::vector<PostLine> said; // all that may state a figure, rows included
    std::vector<Line> doubtful; // left out, though they may belong to the ship
};

/// Refuses a post with two ships, or with a ship that is only partly quoted.
Post split_post(std::string_view text, const Parts& parts = {});

/// Whether `text` has a tag or a fence, or is a Name: or Stats: line.
bool has_post_marks(std::string_view text);

} // namespace starwright::grid
