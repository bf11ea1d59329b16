// A tab that holds a plan, and where the plan's cells are now.
#pragma once

#include "sheet/host.hpp"
#include "sheet/mend/plan.hpp"

#include <optional>
#include <string>
#include <vector>

namespace starwright::sheet {

inline constexpr int deleted_column = -1;

struct PlannedTab {
    int sheet = 0;
    std::string name;
    Plan plan;
    int down = 0; // how far the plan's own text has moved
    int across = 0;

    // Only a list can gain or lose rows and columns.
    std::optional<Area> list{}; // with its headings, as it was laid out
    std::vector<int> columns{};
    int more_rows = 0;

    [[nodiscard]] int row(int planned) const;
    [[nodiscard]] int column(int planned) const;

    /// The least area that holds what is left of it.
    [[nodiscard]] Area now(Area planned) const;
};

struct Survey {
    std::vector<PlannedTab> tabs;
    std::vector<std::string> garbled; // the tabs whose plan can't be read
};

Survey survey(Host& host);

/// Whether the sheet is a tab of one of our workbooks. It is quicker than a survey.
bool holds_a_plan(Host& host, int sheet);

/// Whether the plan has a formula in the rows of this column of its list.
bool is_worked_out(const PlannedTab& tab, int planned_column);

} // namespace starwright::sheet
