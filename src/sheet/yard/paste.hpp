// Writing pasted ships into a workbook.
#pragma once

#include "sheet/host.hpp"
#include "sheet/yard/post.hpp"
#include "words/yard_commands.hpp"

#include <string_view>
#include <vector>

namespace starwright::sheet {

/// Adds the ships, or their details to ships that are there. All of them fit, or it refuses.
void paste_into_shipyard(Host& host, std::string_view text);

/// Adds a note if the text stated another total than the ship's boxes give.
void note_total(std::vector<words::Disagreement>& notes, const PastedShip& pasted,
                const Vessel& ship);

/// Says nothing if there is nothing to report.
void report_paste(Host& host, const Pasted& pasted, const std::vector<words::Disagreement>& totals);

} // namespace starwright::sheet
