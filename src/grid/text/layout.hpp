// A drawing as the text of each square, and its mirror image.
#pragma once

#include "grid/model/placement.hpp"
#include "grid/model/ship.hpp"
#include "grid/rules/symmetry.hpp"

#include <map>
#include <optional>
#include <string>

namespace starwright::grid {

/// What to write on each square. Empty squares are left out.
using Layout = std::map<Square, std::string>;

Layout lay_out(const Ship& ship, Shift shift = {});

/// The ship as `centred_ship` places it.
std::optional<Layout> centred(const Ship& ship, int columns, int rows);

/// A part as its mirror image is drawn. A bridge's twin is hull.
Compartment twin_of(Compartment compartment);

/// The twin of each compartment and wing whose twin's square is empty.
Layout missing_twins(const Ship& ship, Axis axis);

/// The columns of a mirrored half.
constexpr int mirrored_width(int half_width, bool shared) {
    return 2 * half_width - (shared ? 1 : 0);
}

/// A west half completed. With `shared`, the last column of its frame is the centre line.
Layout mirrored(const Ship& half, bool shared);

} // namespace starwright::grid
