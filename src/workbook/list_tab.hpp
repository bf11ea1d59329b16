// A tab that sorts and filters, by its columns as they are now.
#pragma once

#include "workbook/mend/tab.hpp"

#include <set>

namespace starwright::workbook {

struct ListColumn {
    enum class Kind { typed, own, worked_out };

    int place;
    std::string heading; // as it was laid out, unless the column is the player's own
    Kind kind;
    bool is_for_show; // It was not laid out hidden, or as a sliver.
    bool is_unnamed;  // It is an own column that still has the heading that it came with.
};

std::vector<ListColumn> columns_of_list(Host& host, const PlannedTab& tab);

class ListTab {
public:
    /// Refuses a tab that has lost its plan.
    ListTab(Host& host, int sheet);

    /// Under the headings.
    [[nodiscard]] Area rows() const { return rows_; }
    [[nodiscard]] const std::vector<ListColumn>& columns() const { return columns_; }

    /// Whatever its case and punctuation. Null if there is none.
    [[nodiscard]] const ListColumn* column_headed(std::string_view heading) const;

    /// An empty own column takes this heading, or else a new one does. Gives its place. No column
    /// that is typed in moves.
    int add_own_column(const std::string& heading);

    /// Keeps an own column that is still empty from being given another heading.
    void reserve(int place) { reserved_.insert(place); }

private:
    void read();

    Host* host_;
    Area rows_;
    std::vector<ListColumn> columns_;
    std::set<int> reserved_;
};

/// The rows of the area, counted from its first, in which nothing is typed in any column.
std::vector<std::size_t> rows_with_nothing_typed(Host& host, Area rows);

/// In place of all that is typed there. Formulas stay.
void put_typed(Host& host, Area area, const Table& typed);

} // namespace starwright::workbook
