#include "sheet/example/example.hpp"

#include "expstr/rules.hpp"
#include "sheet/example/example_tab.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

/// The tab holds one ship, or one list of wishes, in the cells of these names.
void clear_lone_ship(ExampleTab& tab, std::initializer_list<std::string_view> names) {
    const bool is_untouched = std::ranges::all_of(names, [&tab](std::string_view name) {
        const std::optional<Area> area = tab.planned(name);
        return area && tab.is_untouched(*area);
    });
    if (is_untouched) {
        tab.clear_example();
    }
}

/// A system's name is no part of the ship while it has no boxes.
void clear_ssd(ExampleTab& tab, Area systems) {
    const auto is_untouched = [&tab](Area row) {
        const Area label = row.part(0, 0);
        return tab.is_untouched(row.part(0, 1)) &&
               (!tab.has_example_in(row) || tab.laid_out(label).empty() || tab.is_untouched(label));
    };
    for (int row = 0; row < systems.height; ++row) {
        if (!is_untouched(systems.part(row, 0, 1, 2))) {
            return;
        }
    }
    const Area tech = tab.tab().now(tab.planned("Tech").value_or(Area{}));
    if (tab.holds(tech.top, tech.left, expstr::Rules().usual_tech().name)) {
        clear_lone_ship(tab,
                        {"ShipName", "SizeClass_override", "MoveCost_override", "TurnMode_override",
                         "SizeClass_target", "MoveCost_target", "TurnMode_target"});
    }
}

/// A list has a ship in each row, wherever a sort has put it.
void clear_rows(ExampleTab& tab) {
    const Area list = tab.tab().now(tab.tab().list.value());
    for (const PlanEntry* example : tab.tab().plan.all("example")) {
        for (int row = list.top + 1; row <= list.bottom(); ++row) {
            if (tab.is_example_row(row, example->area)) {
                for (const int column : tab.typed_columns()) {
                    tab.clear({list.sheet, row, column});
                }
            }
        }
    }
}

/// Compare picks a ship of the Bin, and lets go of it when that is cleared.
void clear_compared(ExampleTab& compare, const ExampleTab& bin) {
    const Area pick = compare.planned("Compare_right").value();
    const Area names = bin.tab().now(bin.planned("Bin_names").value());
    for (int row = names.top; row <= names.bottom(); ++row) {
        if (bin.will_clear(row, names.left) &&
            bin.text(row, names.left) == compare.laid_out(pick)) {
            clear_lone_ship(compare, {"Compare_right"});
        }
    }
}

std::vector<ExampleTab> tabs_to_clear(Host& host) {
    std::vector<ExampleTab> tabs;
    for (PlannedTab& tab : survey(host).tabs) {
        if (tab.plan.first("example") != nullptr) {
            tabs.emplace_back(host, std::move(tab));
        }
    }
    for (ExampleTab& tab : tabs) {
        if (const std::optional<Area> systems = tab.planned("Systems")) {
            clear_ssd(tab, *systems);
        } else if (tab.tab().list && !tab.planned("Log")) {
            clear_rows(tab);
        } else {
            clear_lone_ship(tab, {"Ship", "Ship_name"});
            clear_lone_ship(tab, {"Wishes"});
        }
    }
    ExampleTab* compare = tab_with(tabs, "Compare_right");
    if (const ExampleTab* bin = tab_with(tabs, "Bin_names"); bin != nullptr && compare != nullptr) {
        clear_compared(*compare, *bin);
    }
    clear_shipyard(tabs);
    clear_battle(tabs);
    return tabs;
}

bool write_all(Host& host, const std::vector<ExampleTab>& tabs) {
    bool changed = false;
    for (const ExampleTab& tab : tabs) {
        changed = tab.write(host) || changed;
    }
    return changed;
}

} // namespace

bool clear_example(Host& host) {
    return write_all(host, tabs_to_clear(host));
}

void clear_example_if_it_fills(Host& host, Area area) {
    const std::vector<ExampleTab> tabs = tabs_to_clear(host);
    const auto own =
        std::ranges::find(tabs, area.sheet, [](const ExampleTab& tab) { return tab.tab().sheet; });
    const Table cells = host.read(area);
    if (own != tabs.end() && std::ranges::all_of(cells.entries(), [&](const Table::Entry& filled) {
            return own->will_clear(area.top + filled.row, area.left + filled.column);
        })) {
        write_all(host, tabs);
    }
}

} // namespace starwright::sheet
