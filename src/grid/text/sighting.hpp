// Where a text has ships, roughly, and which of them are only quoted.
#pragma once

#include "grid/model/parts.hpp"
#include "grid/text/markup.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace starwright::grid {

/// Lines that look like the rows of one ship, or of part of one.
struct Sighting {
    std::size_t first; // among the lines
    std::size_t last;
    int rows = 0;
    int squares = 0;
    bool bridge = false;
    bool in_block = false;
    std::string key{}; // the same for a ship and for a quotation of it

    [[nodiscard]] bool is_whole() const { return in_block || (bridge && rows > 1); }
    [[nodiscard]] bool may_be_ship() const {
        return in_block || rows > 1 || (bridge && squares > 1);
    }
};

struct TextSurvey {
    std::vector<PostLine> lines;
    std::vector<Sighting> sightings;

    [[nodiscard]] int depth_of(const Sighting& sighting) const {
        return lines[sighting.first].depth;
    }

    /// Those that are least quoted: the whole ones, or if there is none, the first of the rest.
    [[nodiscard]] std::vector<Sighting> ships() const;
};

TextSurvey survey_text(std::string_view text, const Parts& parts);

} // namespace starwright::grid
