// The grammar of a line of stats. docs/posts.md lists its forms. No word is read for its
// meaning, so a line that has any word outside those forms is a sentence, and claims nothing.
#pragma once

#include "grid/rules/claims.hpp"

namespace starwright::grid {

enum class StatContext {
    plain,      // the whole line must be items
    beside_row, // so must a remark beside a row, and each label needs its colon
    captioned,  // after "Stats:", what is not an item is passed over, up to the next comma
};

/// The claims of a line such as "Movement 11, Regen: 1, 4 Energy, Crew 3". Empty for any other.
std::vector<Claim> read_stat_line(std::string_view line, StatContext context);

/// Whether a line has a stat's name and a figure.
bool mentions_a_stat(std::string_view line);

} // namespace starwright::grid
