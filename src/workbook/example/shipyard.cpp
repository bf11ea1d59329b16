// The shipyard's example: ships in columns, and the fleet list and comparison that name them.

#include "expstr/yard/field.hpp"
#include "input/ship_names.hpp"
#include "workbook/contract.hpp"
#include "workbook/example/example_tab.hpp"

#include <algorithm>
#include <set>

namespace starwright::workbook {
namespace {

using ShipKeys = std::set<std::string>;

/// A ship whose system was given another name is another ship.
bool is_example_ship(const ExampleTab& tab, Area planned_yard, int column) {
    const Area yard = tab.tab().now(planned_yard);
    return std::ranges::any_of(tab.tab().plan.examples, [&](const TabPlan::Cells& example) {
        const Area ship{0, planned_yard.top, example.area.left, planned_yard.height};
        bool is_same =
            ship.left != planned_yard.left && tab.is_untouched(ship, yard.part(0, column));
        for (int row = 0; is_same && row < yard.height; ++row) {
            const Area label = planned_yard.part(row, 0);
            is_same = tab.laid_out(ship.part(row, 0)).empty() || tab.laid_out(label).empty() ||
                      tab.is_untouched(label);
        }
        return is_same;
    });
}

/// The ships that the player's own lines of the fleet list name.
ShipKeys ships_in_own_fleet(const ExampleTab* fleet) {
    ShipKeys keys;
    const Area lines = fleet != nullptr ? fleet->planned(names::fleet).value() : Area{0, 0, 0, 0};
    for (int row = 0; row < lines.height; ++row) {
        if (const Area line = lines.part(row, 0, 1, lines.width); !fleet->is_untouched(line)) {
            const Area now = fleet->tab().now(line);
            keys.insert(input::ship_key(fleet->text(now.top, now.left)));
        }
    }
    return keys;
}

/// Gives the ships that go. One that is `needed` stays, and so does the base of any that stays.
ShipKeys clear_ships(ExampleTab& tab, Area planned, ShipKeys needed) {
    const Area yard = tab.tab().now(planned);
    const auto key_of = [&](yard::Field field, int column) {
        for (int row = yard.top; row <= yard.bottom(); ++row) {
            if (yard::field_named(tab.text(row, yard.left)) == field) {
                return input::ship_key(tab.text(row, yard.left + column));
            }
        }
        return std::string();
    };
    std::vector<int> going;
    for (int column = 1; column < yard.width; ++column) {
        if (is_example_ship(tab, planned, column)) {
            going.push_back(column);
        } else {
            needed.insert(key_of(yard::Field::based_on, column));
        }
    }
    const auto stays = [&](int column) {
        const bool is_needed = needed.contains(key_of(yard::Field::ship, column));
        if (is_needed) {
            needed.insert(key_of(yard::Field::based_on, column));
        }
        return is_needed;
    };
    while (std::erase_if(going, stays) > 0) {
    }
    ShipKeys gone;
    for (const int column : going) {
        gone.insert(key_of(yard::Field::ship, column));
        tab.clear(yard.part(0, column, yard.height));
    }
    return gone;
}

/// The example's home-made system goes once no ship has it.
void clear_systems(ExampleTab& tab, Area planned) {
    for (int row = 0; row < planned.height; ++row) {
        const Area label = planned.part(row, 0);
        const Area now = tab.tab().now(label);
        bool goes = tab.has_example_in(label) && tab.is_untouched(label);
        for (int column = now.left + 1; goes && column < now.left + planned.width; ++column) {
            goes = tab.text(now.top, column).empty() || tab.will_clear(now.top, column);
        }
        if (goes) {
            tab.clear(now);
        }
    }
}

/// `planned` starts with a ship's name. Gives whether its cells will be empty.
bool clear_mention(ExampleTab& tab, Area planned, const ShipKeys& gone) {
    const bool is_untouched = tab.is_untouched(planned);
    const bool goes = is_untouched && gone.contains(input::ship_key(tab.laid_out(planned)));
    if (goes) {
        tab.clear(tab.tab().now(planned));
    }
    return goes || (is_untouched && !tab.has_example_in(planned));
}

/// The points limit is the example's only while the whole list is.
void clear_fleet(ExampleTab& fleet, const ShipKeys& gone) {
    const Area lines = fleet.planned(names::fleet).value();
    bool is_emptied = true;
    for (int row = 0; row < lines.height; ++row) {
        is_emptied = clear_mention(fleet, lines.part(row, 0, 1, lines.width), gone) && is_emptied;
    }
    if (const std::optional<Area> limit = fleet.planned(names::points_limit);
        is_emptied && limit && fleet.is_untouched(*limit)) {
        fleet.clear(fleet.tab().now(*limit));
    }
}

} // namespace

void clear_shipyard(std::vector<ExampleTab>& tabs) {
    ExampleTab* fleet = tab_with(tabs, names::fleet);
    ShipKeys gone;
    for (ExampleTab& tab : tabs) {
        if (const std::optional<Area> yard = tab.planned(names::shipyard)) {
            const ShipKeys cleared = clear_ships(tab, *yard, ships_in_own_fleet(fleet));
            clear_systems(tab, *yard);
            // Fleet and Compare read the first such tab, and not its copies.
            gone = &tab == tab_with(tabs, names::shipyard) ? cleared : gone;
        }
    }
    if (fleet != nullptr) {
        clear_fleet(*fleet, gone);
    }
    if (ExampleTab* compare = tab_with(tabs, names::compared)) {
        for (const TabPlan::Cells& pick : compare->tab().plan.examples) {
            clear_mention(*compare, pick.area, gone);
        }
    }
}

} // namespace starwright::workbook
