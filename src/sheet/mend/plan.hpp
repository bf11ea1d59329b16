// What was laid out on a tab. The tab holds this as text, which samples/source/plan.py writes.
#pragma once

#include "sheet/host.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::sheet {

inline constexpr std::string_view plan_mark = "Starwright plan¦";

struct PlanEntry {
    std::string kind;
    Area area;                       // as it was laid out, on sheet 0
    std::vector<std::string> fields; // one at least
};

struct Plan {
    Area place; // of this text's first cell
    std::string workbook;
    std::string tab; // the name that it was given
    std::vector<PlanEntry> entries;

    [[nodiscard]] std::vector<const PlanEntry*> all(std::string_view kind) const;

    /// Null if there is none.
    [[nodiscard]] const PlanEntry* first(std::string_view kind) const;
};

/// None if the text is cut short or garbled.
std::optional<Plan> read_plan(std::string_view text);

} // namespace starwright::sheet
