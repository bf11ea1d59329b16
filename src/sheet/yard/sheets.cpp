#include "sheet/yard/sheets.hpp"

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "sheet/expstr_input.hpp"
#include "words/yard_commands.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

/// The names in the selected rows of a list, or the selected columns of a row of names.
std::vector<std::string> names_selected(Host& host, Area names, bool across) {
    const Area selected = host.selection();
    const Table table =
        host.read(across ? names.part(0, 0, 1, names.width) : names.part(0, 0, names.height, 1));
    std::vector<std::string> found;
    for (const auto& [row, column, cell] : table.entries()) {
        const bool is_selected =
            across ? selected.left <= names.left + column && names.left + column <= selected.right()
                   : selected.top <= names.top + row && names.top + row <= selected.bottom();
        if (is_selected && !is_blank(cell)) {
            found.emplace_back(trim(cell_text(cell)));
        }
    }
    return found;
}

} // namespace

Table house_rules_table(Host& host) {
    const std::optional<Area> area = host.named("House_rules");
    return area ? host.read(*area) : Table(1, 1);
}

expstr::Rules chart_rules_of(const Table& house_rules) {
    const Input input = house_rules;
    return read_expstr_rules(Optional("rules", input));
}

Area shipyard_area(Host& host) {
    const std::optional<Area> area = host.named("Shipyard");
    if (!area) {
        throw InputError(words::not_a_shipyard());
    }
    return *area;
}

std::vector<Vessel> selected_vessels(Host& host) {
    const Area area = shipyard_area(host);
    const Yard yard = read_yard(host.read(area), chart_rules_of(house_rules_table(host)));
    const Area selected = host.selection();
    std::vector<Vessel> ships;
    for (const Vessel& ship : yard.ships) {
        const int column = area.left + ship.column;
        if (selected.sheet == area.sheet && selected.left <= column && column <= selected.right()) {
            require_sound(ship);
            ships.push_back(ship);
        }
    }
    for (const std::string_view list : {"Roster_ships", "Fleet", "Compared"}) {
        const std::optional<Area> names = host.named(list);
        if (names && names->sheet == selected.sheet) {
            for (const std::string& name : names_selected(host, *names, names->height == 1)) {
                ships.push_back(yard.working_ship(name));
            }
        }
    }
    if (ships.empty()) {
        throw InputError(words::no_vessel_selected());
    }
    return ships;
}

} // namespace starwright::sheet
