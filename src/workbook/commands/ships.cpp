#include "workbook/commands/ships.hpp"

#include "base/phrase.hpp"
#include "grid/rules/legality.hpp"
#include "messages/command.hpp"
#include "messages/receipt.hpp"
#include "messages/wish.hpp"
#include "messages/yard_command.hpp"
#include "report/grid_ship.hpp"
#include "sheet/catalog.hpp"
#include "workbook/commands/bin_list.hpp"
#include "workbook/yard/sheets.hpp"

namespace starwright::workbook {
namespace {

/// A ship of the Bin by its name, or with none, the one on Build.
sheet::ShipArgument chosen_ship(Host& host, std::string_view name) {
    if (name.empty()) {
        const Board board = named_board(host);
        return {drawing_on(host, board), board.rules};
    }
    const Bin bin(host);
    const std::vector<std::size_t> rows = bin.rows_named(name);
    if (rows.size() != 1) {
        throw Fault(msg::command::not_once_in_bin, name);
    }
    return bin.ship_in(rows.front());
}

} // namespace

std::vector<sheet::ShipArgument> grid_ships_at(Host& host, const Place& place) {
    std::vector<sheet::ShipArgument> ships;
    if (place.tab == Tab::bin) {
        const Bin bin(host);
        for (const std::size_t row : selected_rows(place)) {
            ships.push_back(bin.ship_in(row));
        }
    } else if (place.tab == Tab::design) {
        ships.push_back(read_under_house_rules(host, read_named(host, names::design)));
        if (ships.front().is_blank()) {
            throw Fault(msg::wish::no_design_yet);
        }
    } else if (place.tab == Tab::ship_view) {
        for (const std::string_view chooser : ship_choosers) {
            if (is_in_front(host, chooser)) {
                ships.push_back(
                    chosen_ship(host, host.read(host.named(chooser).value()).text_at(0, 0)));
            }
        }
    } else {
        const Board board = board_in_front(host);
        ships.push_back({drawing_on(host, board), board.rules});
    }
    return ships;
}

std::vector<yard::Ship> yard_ships_at(Host& host, const Place& place) {
    if (place.tab == Tab::ssd) {
        return {ship_on_ssd(host)};
    }
    if (place.ships.empty()) {
        throw Fault(msg::yard_command::no_ship_selected);
    }
    return place.tab == Tab::roster ? ships_of_roster(host, place) : ships_of_shipyard(host, place);
}

std::string ships_called(const std::vector<std::string>& names) {
    if (names.size() != 1) {
        return counted(names.size(), msg::receipt::ships);
    }
    return names.front().empty() ? say(msg::receipt::the_ship) : quote(names.front());
}

std::string Tally::receipt() const {
    std::vector<std::string> parts{say(msg::receipt::added, counted(added, msg::receipt::ships))};
    for (const auto& [count, words] : {std::pair(replaced, msg::receipt::replaced),
                                       {updated, msg::receipt::updated},
                                       {passed_over, msg::receipt::passed_over}}) {
        if (count > 0) {
            parts.push_back(say(words, count));
        }
    }
    return capitalised(say(msg::receipt::tally, join(parts, ", ")));
}

std::string false_claims_note(const grid::Submission& ship, const grid::Rules& rules) {
    if (!ship.unreadable.empty() || grid::claims_outcome(ship, rules) != grid::Claimed::wrong) {
        return "";
    }
    const auto [claimed, actual] = report::claimed_and_actual(ship, rules);
    return say(msg::receipt::false_claims, ships_called({ship.name}), claimed, actual);
}

std::optional<CountedShip> counted_ship(Host& host, int row) {
    const std::optional<Area> list = host.named(names::roster_counts);
    if (!list || list->width < 4) {
        return std::nullopt;
    }
    const Table cells = host.read(list->part(row, list->width - 3, 1, 3));
    const auto call = [&host](std::string_view name, std::vector<sheet::Input> inputs) {
        const sheet::Function& function = *sheet::catalog().find(name);
        inputs.emplace_back(house_rules_table(host));
        const sheet::Result result = function.call(function.as_passed(std::move(inputs)));
        if (const auto* none = std::get_if<sheet::NoAnswer>(&result)) {
            throw Fault(none->reason);
        }
        const auto* figure = std::get_if<double>(&result);
        return figure != nullptr ? cell_text(*figure) : std::get<std::string>(result);
    };
    try {
        return CountedShip{call("GRID_MOVEMENTFOR",
                                {cells.text_at(0, 0), cells.text_at(0, 1), cells.text_at(0, 2)}),
                           call("GRID_SIZECHECK", {cells.text_at(0, 1)})};
    } catch (const Fault& error) {
        return CountedShip{"", error.reason()};
    }
}

} // namespace starwright::workbook
