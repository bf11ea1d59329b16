#include "workbook/example/example.hpp"

#include "base/text.hpp"
#include "expstr/chart/rules.hpp"
#include "workbook/contract.hpp"
#include "workbook/example/example_tab.hpp"

#include <algorithm>

namespace starwright::workbook {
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
    const Area tech = tab.tab().now(tab.planned(names::tech).value_or(Area{}));
    if (tab.holds(tech.top, tech.left, expstr::Rules().usual_tech().name)) {
        clear_lone_ship(tab,
                        {names::ssd_name, names::size_class_override, names::move_cost_override,
                         names::turn_mode_override, names::size_class_target,
                         names::move_cost_target, names::turn_mode_target});
    }
}

/// A list has a ship in each row, wherever a sort has put it.
void clear_rows(ExampleTab& tab) {
    const Area list = tab.tab().now(tab.tab().list.value());
    for (const TabPlan::Cells& example : tab.tab().plan.examples) {
        for (int row = list.top + 1; row <= list.bottom(); ++row) {
            if (tab.is_example_row(row, example.area)) {
                for (const int column : tab.typed_columns()) {
                    tab.clear({list.sheet, row, column});
                }
            }
        }
    }
}

/// Compare picks a ship of the Bin, and lets go of it when that is cleared.
void clear_compared(ExampleTab& compare, const ExampleTab& bin) {
    const Area pick = compare.planned(names::compare_right).value();
    const Area names = bin.tab().now(bin.planned(names::bin_names).value());
    for (int row = names.top; row <= names.bottom(); ++row) {
        if (bin.will_clear(row, names.left) &&
            bin.text(row, names.left) == compare.laid_out(pick)) {
            clear_lone_ship(compare, {names::compare_right});
        }
    }
}

std::vector<ExampleTab> tabs_to_clear(Host& host) {
    std::vector<ExampleTab> tabs;
    for (PlannedTab& tab : find_planned_tabs(host).tabs) {
        if (!tab.plan.examples.empty()) {
            tabs.emplace_back(host, std::move(tab));
        }
    }
    for (ExampleTab& tab : tabs) {
        if (const std::optional<Area> systems = tab.planned(names::systems)) {
            clear_ssd(tab, *systems);
        } else if (tab.tab().list && !tab.planned(names::log)) {
            clear_rows(tab);
        } else {
            clear_lone_ship(tab, {names::ship, names::ship_name});
            clear_lone_ship(tab, {names::wishes});
        }
    }
    ExampleTab* compare = tab_with(tabs, names::compare_right);
    if (const ExampleTab* bin = tab_with(tabs, names::bin_names);
        bin != nullptr && compare != nullptr) {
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

bool holds_example_text(const Table& cells, const TabPlan& plan) {
    return std::ranges::any_of(plan.examples, [&cells](const TabPlan::Cells& example) {
        return std::ranges::any_of(cells.entries(), [&example](const Table::Entry& filled) {
            return cell_text(filled.cell) == normalise(example.values.front());
        });
    });
}

} // namespace

bool clear_example(Host& host) {
    return write_all(host, tabs_to_clear(host));
}

void clear_example_if_it_fills(Host& host, Area area) {
    const Table cells = host.read(area);
    // This test is quick, and spares most pastes a reading of the whole workbook.
    if (!holds_example_text(cells, plan_on(host, area.sheet).value_or(TabPlan()))) {
        return;
    }
    const std::vector<ExampleTab> tabs = tabs_to_clear(host);
    const auto own =
        std::ranges::find(tabs, area.sheet, [](const ExampleTab& tab) { return tab.tab().sheet; });
    if (own != tabs.end() && std::ranges::all_of(cells.entries(), [&](const Table::Entry& filled) {
            return own->will_clear(area.top + filled.row, area.left + filled.column);
        })) {
        write_all(host, tabs);
    }
}

} // namespace starwright::workbook
