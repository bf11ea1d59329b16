// A tab that holds a plan, and where the plan's cells are now.
#pragma once

#include "workbook/host.hpp"
#include "workbook/mend/plan.hpp"

#include <optional>
#include <string>
#include <vector>

namespace starwright::workbook {

inline constexpr int deleted_column = -1;

struct PlannedTab {
    int sheet = 0;
    std::string name;
    TabPlan plan;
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

struct PlannedTabs {
    std::vector<PlannedTab> tabs;
    std::vector<std::string> garbled; // the tabs whose plan can't be read
};

PlannedTabs find_planned_tabs(Host& host);
std::optional<PlannedTab> planned_tab(Host& host, int sheet);

/// Whether the sheet is a tab of one of our workbooks. These two read only that sheet.
bool holds_a_plan(Host& host, int sheet);
std::optional<TabPlan> plan_on(Host& host, int sheet);

/// Whether the plan has a formula in the rows of this column of its list.
bool is_worked_out(const PlannedTab& tab, int planned_column);

/// Whether nothing of the workbook's fills or reads this column of its list. A player may rename
/// it.
bool is_players_column(const PlannedTab& tab, int planned_column);

} // namespace starwright::workbook
