// A tab's cells beside the example that it was laid out with, and the changes that clear that.
#pragma once

#include "workbook/example/example.hpp"
#include "workbook/mend/tab.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace starwright::workbook {

/// An area called `planned` is as it was laid out. Any other row or column is as it is now.
class ExampleTab {
public:
    ExampleTab(Host& host, PlannedTab tab);

    [[nodiscard]] const PlannedTab& tab() const { return tab_; }

    /// Where the plan puts a name.
    [[nodiscard]] std::optional<Area> planned(std::string_view name) const {
        return tab_.plan.named(name);
    }

    /// Empty past the last filled cell.
    [[nodiscard]] std::string text(int row, int column) const;

    /// What the cell was laid out with. Clearing takes only the example's text, and not a label.
    [[nodiscard]] std::string laid_out(Area planned) const;
    [[nodiscard]] bool has_example_in(Area planned) const;

    /// Whether the cell holds this text as it was typed, and not from a formula.
    [[nodiscard]] bool holds(int row, int column, const std::string& wanted) const;

    /// Whether the cells from `corner` on hold what those of `planned` were laid out with.
    [[nodiscard]] bool is_untouched(Area planned, Area corner) const;
    [[nodiscard]] bool is_untouched(Area planned) const;

    /// The columns of a list that players type in, those that they inserted among them.
    [[nodiscard]] std::vector<int> typed_columns() const;

    /// Whether a row of a list holds what `planned` was laid out with, and nothing else.
    [[nodiscard]] bool is_example_row(int row, Area planned) const;

    /// Each of these only notes the change, until `write`.
    void set(int row, int column, Cell cell);
    void clear(Area area);
    void clear_example();

    [[nodiscard]] bool will_clear(int row, int column) const;

    /// Gives whether there was any change.
    bool write(Host& host) const;

private:
    using RowAndColumn = std::pair<int, int>;

    PlannedTab tab_;
    Area used_;
    Table shown_;
    Table typed_;
    std::map<RowAndColumn, std::string> example_;
    std::map<RowAndColumn, std::string> labels_;
    std::map<RowAndColumn, Cell> changes_;
};

/// The first that has the name, or null.
ExampleTab* tab_with(std::vector<ExampleTab>& tabs, std::string_view name);

/// Each notes the changes for the tabs of one workbook, if `tabs` has them.
void clear_shipyard(std::vector<ExampleTab>& tabs);
void clear_battle(std::vector<ExampleTab>& tabs);

} // namespace starwright::workbook
