// Finding the figures that a post states for its ship, in lists, tables and sentences.
#pragma once

#include "grid/text/claims.hpp"
#include "grid/text/markup.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::grid {

struct ShipNames {
    std::string_view own;
    std::span<const std::string> others; // a figure that is given to one of these is no claim
};

struct Stated {
    std::vector<Claim> claims;
    std::vector<int> list_lines; // the numbers of lines that hold stats and little else, in order
};

Stated read_claims(std::span<const PostLine> lines, ShipNames names);

bool is_list_of_stats(const PostLine& line);

} // namespace starwright::grid
