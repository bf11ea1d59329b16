// A grid ship as a post and as a picture, and from a post.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/text/submission.hpp"
#include "sheet/host.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace starwright::sheet {

/// A text for each ship. Refuses text that holds none.
std::vector<std::string> posts_in(std::string_view text, const grid::Rules& rules);

Picture card_picture(const grid::Submission& ship, const grid::Rules& rules);

} // namespace starwright::sheet
