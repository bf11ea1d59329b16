#include "workbook/mend/tab.hpp"

#include "base/number.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <limits>

namespace starwright::workbook {
namespace {

constexpr int rows_searched = 100; // A user may have put some rows above the banner.
constexpr int fresh_rows = 50;
constexpr int longest_list = 8000;

bool starts_a_plan(const Table::Entry& entry) {
    const auto* text = std::get_if<std::string>(&entry.cell);
    return text != nullptr && text->starts_with(plan_mark) &&
           text->compare(plan_mark.size(), plan_field_mark.size(), plan_field_mark) == 0;
}

Table top_of(Host& host, int sheet) {
    return host.read({sheet, 0, 0, rows_searched, columns_in_any_calc});
}

/// A long plan goes on in the cells to the right.
std::string plan_text(const Table& top, const Table::Entry& first) {
    std::string text;
    for (int column = first.column; column < top.columns(); ++column) {
        const auto* piece = std::get_if<std::string>(&top.at(first.row, column));
        if (piece == nullptr || piece->empty()) {
            break;
        }
        text += *piece;
    }
    return text;
}

/// Where each column's heading is, or else where the ruler's references have followed it to.
std::vector<int> list_columns(Host& host, const PlannedTab& tab, Area list, Area used) {
    std::vector<int> columns(tab.plan.column_widths.size(), deleted_column);
    const auto claim = [&](std::size_t planned, int column) {
        if (planned < columns.size() && columns[planned] == deleted_column &&
            std::ranges::count(columns, column) == 0) {
            columns[planned] = column;
        }
    };
    std::vector<int> ruled;
    if (tab.plan.ruler) {
        const std::string places = cell_text(host.read(tab.now(*tab.plan.ruler)).at(0, 0));
        for (const std::string_view place : split_words(places)) {
            const std::int64_t column = scan_digits(place).value_or(0);
            ruled.push_back(column <= used.width ? static_cast<int>(column) - 1 : deleted_column);
        }
    }
    for (std::size_t planned = ruled.size(); planned < columns.size(); ++planned) {
        ruled.push_back(static_cast<int>(planned));
    }
    const Table headings = host.read(used.part(tab.row(list.top), 0, 1, used.width));
    for (const auto& [cell, label] : tab.plan.labels) {
        const auto planned = static_cast<std::size_t>(cell.left);
        if (cell.top != list.top || planned >= columns.size()) {
            continue;
        }
        const Cell heading = label;
        if (ruled[planned] != deleted_column && headings.at(0, ruled[planned]) == heading) {
            claim(planned, ruled[planned]);
        }
        for (const Table::Entry& found : headings.entries()) {
            if (found.cell == heading) {
                claim(planned, found.column);
            }
        }
    }
    for (std::size_t planned = 0; planned < columns.size(); ++planned) {
        claim(planned, ruled[planned]);
    }
    return columns;
}

/// A list keeps the rows that have its formulas, and takes in those typed below them.
int rows_gained(Host& host, const PlannedTab& tab, Area list, Area used) {
    const int bottom = tab.row(list.bottom());
    const int below = std::min(used.bottom() - bottom, longest_list - list.height);
    int ready = 0;
    int typed = 0;
    for (int planned = list.left; planned <= list.right() && below > 0; ++planned) {
        const int column = tab.column(planned);
        if (column == deleted_column || (planned != list.left && is_worked_out(tab, planned))) {
            continue;
        }
        const Table cells = host.read(used.part(bottom + 1, column, below));
        const int filled = cells.entries().empty() ? 0 : cells.entries().back().row + 1;
        int& most = planned == list.left ? ready : typed;
        most = std::max(most, filled);
    }
    return typed > ready ? typed + fresh_rows : ready;
}

void add_planned_tab(Host& host, int sheet, const std::string& name, PlannedTabs& found) {
    const Area used = host.editor().used_area(sheet);
    const Table top = host.read(used.part(0, 0, rows_searched, used.width));
    const auto first = std::ranges::find_if(top.entries(), starts_a_plan);
    if (first == top.entries().end()) {
        return;
    }
    const std::optional<TabPlan> plan = read_plan(plan_text(top, *first));
    if (!plan) {
        found.garbled.push_back(name);
        return;
    }
    PlannedTab tab{used.sheet, name, *plan, first->row - plan->place.top,
                   first->column - plan->place.left};
    if (plan->database_range) {
        const Area list = tab.list.emplace(plan->database_range->area);
        tab.columns = list_columns(host, tab, list, used);
        tab.more_rows = rows_gained(host, tab, list, used);
    }
    found.tabs.push_back(std::move(tab));
}

} // namespace

int PlannedTab::row(int planned) const {
    return std::max(0, planned + down + (list && planned >= list->bottom() ? more_rows : 0));
}

int PlannedTab::column(int planned) const {
    return planned < std::ssize(columns) ? columns[static_cast<std::size_t>(planned)]
                                         : std::max(0, planned + across);
}

Area PlannedTab::now(Area planned) const {
    int left = std::numeric_limits<int>::max();
    int right = 0;
    for (int each = planned.left; each <= planned.right(); ++each) {
        if (const int place = column(each); place != deleted_column) {
            left = std::min(left, place);
            right = std::max(right, place);
        }
    }
    left = std::min(left, right);
    const int top = row(planned.top);
    return {sheet, top, left, row(planned.bottom()) - top + 1, right - left + 1};
}

bool is_worked_out(const PlannedTab& tab, int planned_column) {
    return tab.list && std::ranges::any_of(tab.plan.formulas, [&](const TabPlan::Text& entry) {
               return entry.area.left == planned_column && entry.area.top > tab.list->top;
           });
}

bool holds_a_plan(Host& host, int sheet) {
    return std::ranges::any_of(top_of(host, sheet).entries(), starts_a_plan);
}

bool is_players_column(const PlannedTab& tab, int planned_column) {
    const auto covers = [&](const TabPlan::Text& name) {
        return name.area.contains(tab.list.value().top + 1, planned_column);
    };
    return !is_worked_out(tab, planned_column) && std::ranges::none_of(tab.plan.names, covers);
}

std::optional<TabPlan> plan_on(Host& host, int sheet) {
    const Table top = top_of(host, sheet);
    const auto first = std::ranges::find_if(top.entries(), starts_a_plan);
    return first == top.entries().end() ? std::nullopt : read_plan(plan_text(top, *first));
}

PlannedTabs find_planned_tabs(Host& host) {
    PlannedTabs found;
    for (int sheet = 0; const std::string& name : host.tabs()) {
        add_planned_tab(host, sheet++, name, found);
    }
    return found;
}

std::optional<PlannedTab> planned_tab(Host& host, int sheet) {
    PlannedTabs found;
    add_planned_tab(host, sheet, host.tabs().at(static_cast<std::size_t>(sheet)), found);
    return found.tabs.empty() ? std::nullopt : std::optional(std::move(found.tabs.front()));
}

} // namespace starwright::workbook
