// Finding the names and the counts of an SSD table, however it is laid out.
#pragma once

#include "input/table.hpp"

#include <cstdint>
#include <map>
#include <optional>

namespace starwright::expstr {

enum class TableUnit { row, column, cell };

struct SsdLine {
    Cell name;
    Cell count;
};

struct SsdLines {
    std::map<std::int64_t, SsdLine> filled; // by their place in the table, from 0
    std::int64_t length = 1;                // blank ones too
    TableUnit unit = TableUnit::row;
};

/// Reads two ranges of one size, or one range with its counts beside, under or within the names.
SsdLines lay_out_ssd(const Table& systems, const std::optional<Table>& boxes);

} // namespace starwright::expstr
