// One page to play a Star Fleet Battles ship from, with a box to tick for each hit.
#pragma once

#include "picture/svg.hpp"

#include <array>
#include <bitset>
#include <cstdint>
#include <string>
#include <vector>

namespace starwright::picture {

struct BoxRow {
    std::string name;
    std::int64_t boxes = 0;
    std::vector<std::string> values{}; // written in its boxes: a track's, or weapons' labels
    std::bitset<12> arcs{};            // twelfths of a circle, clockwise from dead ahead
};

struct BoxGroup {
    std::string title;
    Colour fill;
    std::vector<BoxRow> rows;
    bool is_on_the_right = false;
};

struct StatTile {
    std::string label;
    std::string value;
};

struct SpeedCost {
    std::string speed;
    std::string energy;
    bool within_warp;
};

struct PlaySheet {
    std::string title;
    std::string subtitle;
    std::string copy; // which of several ships of one class this is
    std::vector<StatTile> tiles;
    std::string power;
    std::string data; // the ship's other figures, and its notes

    /// Clockwise from the front. They are left out if none has a box.
    std::array<BoxRow, 6> shields;
    std::vector<BoxGroup> groups;

    /// A heading, then the lines of a table for allocating energy. It is left out of a full page.
    std::vector<std::string> allocation;

    std::string speeds_title;
    std::vector<SpeedCost> speeds;
    std::string warning;
    std::string footer;
};

/// Always one page, of 3 by 4: the boxes are as large as lets them fit.
Picture draw(const PlaySheet& sheet);

} // namespace starwright::picture
