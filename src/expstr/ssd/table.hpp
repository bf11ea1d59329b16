// Reading a table of systems and boxes, row by row.
#pragma once

#include "expstr/chart/rules.hpp"
#include "expstr/ssd/ssd.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace starwright::expstr {

/// What became of one filled row.
struct SsdRow {
    std::int64_t place;             // from 0
    std::optional<System> system{}; // none for a heading, or a row that can't be read
    std::string fault{};            // why it can't, for beside the row
    std::string placed_fault{};     // the same, naming the row
};

struct SsdTable {
    Ssd ssd;
    Rules rules;
    std::vector<SsdRow> rows{};
    std::int64_t length = 1; // of the table, in rows
};

/// Throws `Fault` if the table as a whole can't be read, but not for a row that can't. `rules` are
/// read only if there is a count, so that an empty form is never at fault.
SsdTable read_ssd_table(const Table& systems, const std::optional<Table>& boxes,
                        const Table& rules);

/// Throws `Fault` for the first row that can't be read.
SsdTable refusing_bad_rows(SsdTable table);

} // namespace starwright::expstr
