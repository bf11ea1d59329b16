#include "sheet/mend/example.hpp"

#include "base/text.hpp"
#include "sheet/arguments.hpp"
#include "sheet/mend/repair.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

bool holds_text(const Table& cells, int row, int column, const std::string& text) {
    return column != deleted_column && cell_text(cells.at(row, column)) == normalise(text);
}

/// `cells` start at the tab's first cell.
void find_in_list(const PlannedTab& tab, const PlanEntry& example, const Table& cells,
                  std::vector<Area>& found) {
    for (const int row : cells.filled_rows()) {
        std::vector<Area> same;
        for (int planned = example.area.left; const std::string& text : example.fields) {
            if (const int column = tab.column(planned++); holds_text(cells, row, column, text)) {
                same.push_back({tab.sheet, row, column});
            }
        }
        if (same.size() == example.fields.size()) {
            found.insert(found.end(), same.begin(), same.end());
        }
    }
}

/// An example of several rows is one ship, which is the user's own once any of it is changed.
void find_in_place(Host& host, Area area, const std::vector<std::string>& texts,
                   std::vector<Area>& found) {
    const Table cells = host.read(area);
    std::vector<Area> same;
    for (int index = 0;
         index < std::min<std::int64_t>(std::ssize(texts), std::int64_t{area.height} * area.width);
         ++index) {
        const std::string& text = texts[static_cast<std::size_t>(index)];
        const int row = index / area.width;
        const int column = index % area.width;
        if (!holds_text(cells, row, column, text)) {
            if (area.height > 1) {
                return;
            }
        } else if (!text.empty()) {
            same.push_back(area.part(row, column));
        }
    }
    found.insert(found.end(), same.begin(), same.end());
}

std::vector<Area> example_cells(Host& host, const PlannedTab& tab) {
    std::vector<Area> found;
    for (const PlanEntry* example : tab.plan.all("example")) {
        if (tab.list) {
            const Area list = tab.now(*tab.list);
            find_in_list(tab, *example,
                         host.read({tab.sheet, 0, 0, list.bottom() + 1, list.right() + 1}), found);
            continue;
        }
        find_in_place(host, tab.now(example->area), example->fields, found);
    }
    return found;
}

} // namespace

bool clear_example(Host& host) {
    bool cleared = false;
    for (const PlannedTab& tab : survey(host).tabs) {
        const std::vector<Area> cells = example_cells(host, tab);
        for (const Area cell : cells) {
            host.write(cell, Table(1, 1));
        }
        if (!cells.empty()) {
            raise_list(host, tab, 0);
            cleared = true;
        }
    }
    return cleared;
}

bool is_example(Host& host, Area area) {
    std::vector<Area> examples;
    for (const PlannedTab& tab : survey(host).tabs) {
        if (tab.sheet == area.sheet) {
            examples = example_cells(host, tab);
        }
    }
    const Table cells = host.read(area);
    return std::ranges::all_of(cells.entries(), [&](const Table::Entry& filled) {
        return std::ranges::count(examples, area.part(filled.row, filled.column)) > 0;
    });
}

} // namespace starwright::sheet
