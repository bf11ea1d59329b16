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
    std::vector<std::string> values{}; // written in the boxes of a track
    std::bitset<12> arcs{};            // twelfths of a circle, clockwise from dead ahead
};

struct BoxGroup {
    std::string title;
    Colour fill;
    std::vector<BoxRow> rows;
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
    std::string data; // the ship's other figures, and its notes

    /// Clockwise from the front. They are left out if none has a box.
    std::array<BoxRow, 6> shields;
    std::vector<BoxGroup> groups;

    std::string speeds_title;
    std::vector<SpeedCost> speeds;
    std::string warning;
    std::string footer;
};

/// Always one page, of 3 by 4: the boxes are as large as lets them fit.
Picture draw(const PlaySheet& sheet);

} // namespace starwright::picture
