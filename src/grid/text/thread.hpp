// Splitting a whole thread, as it comes from the clipboard, into its posts.
#pragma once

#include "grid/model/house_rules.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace starwright::grid {

struct ThreadPost {
    std::string text;
    std::string poster{};   // blank if no heading names one
    bool is_report = false; // It is a game table's own account of the ship.
};

/// As `split_thread`, with what the thread says of each post.
std::vector<ThreadPost> read_thread(std::string_view text, const Rules& rules);

/// One text for each ship, in order, each for `read_text`, which may still refuse it. A ship that
/// is only quoted by a reply is not given again. Empty if there is no ship. `text` has been through
/// `normalise`.
std::vector<std::string> split_thread(std::string_view text, const Rules& rules);

} // namespace starwright::grid
