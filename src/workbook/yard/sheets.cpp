#include "workbook/yard/sheets.hpp"

#include "expstr/chart/rules_reader.hpp"
#include "expstr/yard/pasted.hpp"
#include "messages/yard_command.hpp"
#include "workbook/commands/board.hpp"
#include "workbook/contract.hpp"

namespace starwright::workbook {

Area shipyard_area(Host& host) {
    const std::optional<Area> area = host.named(names::shipyard);
    if (!area) {
        throw Fault(msg::yard_command::not_a_shipyard);
    }
    return *area;
}

std::vector<yard::Ship> ships_of_shipyard(Host& host, const Place& place) {
    const yard::Yard yard = yard::read_yard(host.read(shipyard_area(host)),
                                            expstr::read_rules(house_rules_table(host)));
    const Area list = host.named(place.list).value();
    std::vector<yard::Ship> ships;
    for (const int at : place.ships) {
        if (place.list != names::shipyard) {
            const Area name = place.list == names::compared ? list.part(0, at) : list.part(at, 0);
            ships.push_back(yard.working_ship(host.read(name).text_at(0, 0)));
        } else if (const auto ship = std::ranges::find(yard.ships, at, &yard::Ship::column);
                   ship != yard.ships.end()) {
            yard::require_sound(ships.emplace_back(*ship));
        }
    }
    if (ships.empty()) {
        throw Fault(msg::yard_command::no_ship_selected);
    }
    return ships;
}

std::vector<yard::Ship> ships_of_roster(Host& host, const Place& place) {
    const Area list = host.named(names::roster_rows).value();
    const expstr::Rules rules = expstr::read_rules(house_rules_table(host));
    const Table headings = host.read(list.part(-1, 0, 1, list.width));
    std::vector<yard::Ship> ships;
    for (const int row : place.ships) {
        const Table cells = host.read(list.part(row, 0, 1, list.width));
        std::vector<yard::Item> items;
        for (const auto& [first, column, cell] : cells.entries()) {
            items.push_back({headings.text_at(0, column), cells.text_at(0, column)});
        }
        yard::require_sound(ships.emplace_back(yard::ship_of_totals(items, rules)));
    }
    return ships;
}

} // namespace starwright::workbook
