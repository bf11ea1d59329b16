#pragma once

#include "expstr/rules.hpp"
#include "expstr/ssd.hpp"
#include "sheet/arguments.hpp"

namespace starwright::sheet {

struct SsdArgument {
    expstr::Ssd ssd;
    expstr::Rules rules;
};

/// Reads two ranges of one size, or one range of two columns.
SsdArgument read_ssd(const Range& systems, const Optional& boxes, const Optional& rules);

} // namespace starwright::sheet
