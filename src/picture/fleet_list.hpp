// A list of ships, as a clean table.
#pragma once

#include "input/table.hpp"
#include "picture/svg.hpp"

namespace starwright::picture {

struct FleetList {
    std::string title;
    std::string note;
    Table cells;         // of text, under a row of headings
    std::string total{}; // With none, it counts the rows and adds up a column headed BPV.
};

std::vector<Picture> draw(const FleetList& list, int rows_on_a_page);

} // namespace starwright::picture
