#include "sheet/example/example_tab.hpp"

#include "base/text.hpp"
#include "sheet/arguments.hpp"
#include "sheet/mend/repair.hpp"
#include "sheet/workshop.hpp"

#include <algorithm>

namespace starwright::sheet {

ExampleTab::ExampleTab(Host& host, PlannedTab tab)
    : tab_(std::move(tab)), shown_(host.read(host.workshop().used_area(tab_.sheet))),
      typed_(host.read_typed(host.workshop().used_area(tab_.sheet))) {
    for (const auto& [kind, area, fields] : tab_.plan.entries) {
        if (kind == "example" || kind == "text" || kind == "given") {
            for (int index = 0; const std::string& field : fields) {
                const Place place(area.top + index / area.width, area.left + index % area.width);
                (kind == "example" ? example_ : labels_)[place] = normalise(field);
                ++index;
            }
        }
    }
    std::erase_if(example_, [](const auto& entry) { return entry.second.empty(); });
}

std::optional<Area> ExampleTab::planned(std::string_view name) const {
    for (const PlanEntry* entry : tab_.plan.all("name")) {
        if (entry->fields[0] == name) {
            return entry->area;
        }
    }
    return std::nullopt;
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
        const Area both = planned.overlap({0, entry.first.first, entry.first.second});
        return both.height > 0 && both.width > 0;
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
        if (const Area both = area.overlap({0, row, column}); both.height > 0 && both.width > 0) {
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
    const Area area{tab_.sheet, 0, 0, shown_.rows(), shown_.columns()};
    Table cells = host.read(area);
    for (const auto& [place, cell] : changes_) {
        cells.set(place.first, place.second, cell);
    }
    host.write(area, cells);
    raise_list(host, tab_, 0);
    return true;
}

ExampleTab* tab_with(std::vector<ExampleTab>& tabs, std::string_view name) {
    const auto found = std::ranges::find_if(
        tabs, [name](const ExampleTab& tab) { return tab.planned(name).has_value(); });
    return found == tabs.end() ? nullptr : &*found;
}

} // namespace starwright::sheet
