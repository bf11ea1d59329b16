// A ship as a player handed it in: the drawing, and whatever came with it.
#pragma once

#include "grid/model/ship.hpp"
#include "grid/rules/claims.hpp"
#include "input/table.hpp"

#include <string>
#include <vector>

namespace starwright::grid {

struct UnreadableSquare {
    Square square;
    std::string typed;
};

struct Submission {
    Ship ship; // without the unreadable squares
    std::vector<UnreadableSquare> unreadable;
    std::string name{};
    std::vector<Claim> claims{};
    std::vector<std::string> skipped{}; // lines that were left out, though they may be rows
    bool mentions_stats = false;        // in a sentence, where no figure is checked
    bool labelled = false;              // the text names its own squares
    bool is_post = false;               // the text has more in it than rows
    bool quoted = false;                // the post only quotes this ship

    [[nodiscard]] bool is_blank() const { return ship.size() == 0 && unreadable.empty(); }
};

} // namespace starwright::grid
