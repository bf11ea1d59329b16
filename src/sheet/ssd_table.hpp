#pragma once

#include "expstr/rules.hpp"
#include "expstr/ssd.hpp"
#include "sheet/arguments.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace starwright::sheet {

/// What became of one filled row.
struct SsdRow {
    std::int64_t place;                     // from 0
    std::optional<expstr::System> system{}; // none for a heading, or a row that can't be read
    std::string fault{};                    // why it can't, for beside the row
    std::string placed_fault{};             // the same, naming the row
};

struct SsdArgument {
    expstr::Ssd ssd;
    expstr::Rules rules;
    std::vector<SsdRow> rows{};
    std::int64_t length = 1; // of the table, in rows
};

/// Throws `InputError` if the table as a whole can't be read, but not for a row that can't.
SsdArgument survey_ssd(const Range& systems, const Optional& boxes, const Optional& rules);

/// The same, but it throws for that too.
SsdArgument read_ssd(const Range& systems, const Optional& boxes, const Optional& rules);

} // namespace starwright::sheet
