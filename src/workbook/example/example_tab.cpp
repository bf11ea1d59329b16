#include "workbook/example/example_tab.hpp"

#include "base/text.hpp"
#include "workbook/mend/repair.hpp"

#include <algorithm>

namespace starwright::workbook {

ExampleTab::ExampleTab(Host& host, PlannedTab tab)
    : tab_(std::move(tab)), used_(host.editor().used_area(tab_.sheet)), shown_(host.read(used_)),
      typed_(host.read_typed(used_)) {
    const auto note = [](std::map<RowAndColumn, std::string>& texts, const TabPlan::Cells& cells) {
        for (int index = 0; const std::string& value : cells.values) {
            const Area cell = cells.area.part(index / cells.area.width, index % cells.area.width);
            texts[{cell.top, cell.left}] = normalise(value);
            ++index;
        }
    };
    for (const TabPlan::Cells& cells : tab_.plan.examples) {
        note(example_, cells);
    }
    for (const TabPlan::Cells& cells : tab_.plan.given_labels) {
        note(labels_, cells);
    }
    for (const auto& [cell, label] : tab_.plan.labels) {
        note(labels_, {cell, {label}});
    }
    std::erase_if(example_, [](const auto& entry) { return entry.second.empty(); });
}

std::string ExampleTab::text(int row, int column) const {
    return cell_text(shown_.at(row, column));
}

std::string ExampleTab::laid_out(Area planned) const {
    for (const auto* texts : {&example_, &labels_}) {
        if (const auto found = texts->find({planned.top, planned.left}); found != texts->end()) {
            return found->second;
        }
    }
    return "";
}

bool ExampleTab::has_example_in(Area planned) const {
    return std::ranges::any_of(example_, [planned](const auto& entry) {
        return planned.contains(entry.first.first, entry.first.second);
    });
}

bool ExampleTab::holds(int row, int column, const std::string& wanted) const {
    return text(row, column) == wanted && cell_text(typed_.at(row, column)) == wanted;
}

bool ExampleTab::is_untouched(Area planned, Area corner) const {
    for (int row = 0; row < planned.height; ++row) {
        for (int column = 0; column < planned.width; ++column) {
            if (!holds(corner.top + row, corner.left + column,
                       laid_out(planned.part(row, column)))) {
                return false;
            }
        }
    }
    return true;
}

bool ExampleTab::is_untouched(Area planned) const {
    return is_untouched(planned, tab_.now(planned));
}

std::vector<int> ExampleTab::typed_columns() const {
    const Area planned = tab_.list.value();
    const Area list = tab_.now(planned);
    std::vector<int> columns;
    for (int column = list.left; column <= list.right(); ++column) {
        const auto own = std::ranges::find(tab_.columns, column);
        if (own == tab_.columns.end() ||
            !is_worked_out(tab_, static_cast<int>(own - tab_.columns.begin()))) {
            columns.push_back(column);
        }
    }
    return columns;
}

bool ExampleTab::is_example_row(int row, Area planned) const {
    std::map<int, std::string> wanted;
    for (int column = 0; column < planned.width; ++column) {
        wanted[tab_.column(planned.left + column)] = laid_out(planned.part(0, column));
    }
    const auto is_as_wanted = [&](int column) { return holds(row, column, wanted[column]); };
    return is_as_wanted(tab_.column(planned.left)) &&
           std::ranges::all_of(typed_columns(), is_as_wanted);
}

void ExampleTab::set(int row, int column, Cell cell) {
    changes_[{row, column}] = std::move(cell);
}

void ExampleTab::clear(Area area) {
    for (const auto& [row, column, cell] : typed_.entries()) {
        if (area.contains(row, column)) {
            set(row, column, "");
        }
    }
}

void ExampleTab::clear_example() {
    for (const auto& [place, example] : example_) {
        clear(tab_.now({0, place.first, place.second}));
    }
}

bool ExampleTab::will_clear(int row, int column) const {
    return changes_.contains({row, column});
}

bool ExampleTab::write(Host& host) const {
    if (changes_.empty()) {
        return false;
    }
    Table cells = host.read(used_);
    for (const auto& [place, cell] : changes_) {
        cells.set(place.first, place.second, cell);
    }
    host.write(used_, cells);
    raise_list(host, tab_, 0);
    return true;
}

ExampleTab* tab_with(std::vector<ExampleTab>& tabs, std::string_view name) {
    const auto found = std::ranges::find_if(
        tabs, [name](const ExampleTab& tab) { return tab.planned(name).has_value(); });
    return found == tabs.end() ? nullptr : &*found;
}

} // namespace starwright::workbook
