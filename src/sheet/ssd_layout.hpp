// Finding the names and the counts of an SSD table, however it is laid out.
#pragma once

#include "sheet/arguments.hpp"
#include "words/ssd.hpp"

#include <cstdint>
#include <map>

namespace starwright::sheet {

struct SsdLine {
    Cell name;
    Cell count;
};

struct SsdLines {
    std::map<std::int64_t, SsdLine> filled; // by their place in the table, from 0
    std::int64_t length = 1;                // blank ones too
    words::TableUnit unit = words::TableUnit::row;
};

/// Reads two ranges of one size, or one range with its counts beside, under or within the names.
SsdLines lay_out_ssd(const Range& systems, const Optional& boxes);

/// Whether this heads a column of counts: "Boxes", "Qty".
bool heads_counts(std::string_view text);

} // namespace starwright::sheet
