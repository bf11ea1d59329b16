// A post without its mark-up: each line as a reader sees it, and whether it is quoted or code.
#pragma once

#include "grid/model/parts.hpp"
#include "grid/text/captions.hpp"
#include "grid/text/line.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace starwright::grid {

struct PostLine : Line {
    Role role = Role::text;
    std::string rest{};   // what follows its caption
    int depth = 0;        // how many quotations it is inside
    int block = 0;        // which code block it is in, from 1
    bool marked = false;  // quoted by a >
    bool guessed = false; // taken to be quoted, though nothing marks where the quotation ends
};

/// The lines that are not blank, nor the rules of a table. A tag that is never closed, or never
/// opened, makes no block and no quotation.
std::vector<PostLine> read_markup(std::string_view text, const Parts& parts);

} // namespace starwright::grid
