// How much a line looks like a row of squares, and which part of it does.
#pragma once

#include "grid/model/parts.hpp"

#include <span>
#include <string>
#include <string_view>

namespace starwright::grid {

/// The words of a line, counted by kind.
struct TokenCounts {
    int words = 0;
    int dots = 0;  // . and ~
    int faint = 0; // 0, - and other marks for an empty square, which prose has too
    int codes = 0; // WP^, RE
    int names = 0; // Hull, am: parts, and words of prose too
    int figures = 0;
    int leading = 0; // the dots and codes before the first word that is no square
    bool arrow = false;
    bool bridge = false;
    bool legend = false; // "BR = Bridge", "- Gun"

    TokenCounts() = default;
    TokenCounts(std::span<const std::string> all, const Parts& parts);
    TokenCounts(std::string_view text, const Parts& parts);

    [[nodiscard]] int plain_squares() const { return dots + codes; }
    [[nodiscard]] int squares() const { return dots + codes + names; }
    [[nodiscard]] int unknown() const { return words - squares() - faint; }
    [[nodiscard]] bool all_squares() const { return squares() > 0 && unknown() == 0 && !legend; }

    [[nodiscard]] bool mostly_squares() const {
        return squares() > 0 && squares() >= unknown() + (figures > 0 ? 1 : 0) && !legend;
    }
};

/// A line, in what may be a row and what is said beside it.
struct Parted {
    std::string_view before; // "Here is mine:"
    std::string_view row;    // with its number, if it has one
    std::string_view after;  // "<- the engines"
    bool clearly = true;     // false if only a dash or a gap sets `after` apart

    [[nodiscard]] bool has_remark() const { return !before.empty() || !after.empty(); }
};

Parted part_line(std::string_view line, const Parts& parts);

/// Whether a line that was not taken for a row may be one after all, of a ship `width` wide. It is
/// otherwise chat, which needs no warning.
bool may_be_row(std::string_view line, std::size_t width, const Parts& parts);

} // namespace starwright::grid
