// Where a text has ships, roughly, and which of them are only quoted.
#pragma once

#include "grid/model/parts.hpp"
#include "grid/text/post_lines.hpp"
#include "input/quotations.hpp"

#include <vector>

namespace starwright::grid {

/// Lines that look like the rows of one ship, or of part of one.
struct ShipSpan : input::ShipLines {
    int rows = 0;
    int squares = 0;
    bool bridge = false;
    bool in_block = false;
    bool has_code = false; // such as WP^, and not only a word such as Hull

    [[nodiscard]] bool is_whole() const { return in_block || (bridge && rows > 1); }
    [[nodiscard]] bool may_be_ship() const {
        return in_block || rows > 1 || (bridge && squares > 1);
    }
};

struct PostSpans {
    std::vector<PostLine> lines;
    std::vector<ShipSpan> spans;

    [[nodiscard]] int depth_of(const ShipSpan& span) const { return lines[span.first].depth; }

    /// Those that are least quoted: the whole ones, or if there is none, the first of the rest.
    [[nodiscard]] std::vector<ShipSpan> ships() const;
};

PostSpans find_ship_spans(std::string_view text, const Parts& parts);

/// Whether a text has what can only be rows of a grid ship, well spelt or not.
bool holds_drawing(std::string_view text, const Parts& parts);

} // namespace starwright::grid
