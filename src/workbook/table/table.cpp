#include "workbook/table/table.hpp"

#include "input/number.hpp"
#include "input/ship_names.hpp"
#include "messages/battle.hpp"
#include "messages/table.hpp"
#include "picture/turn_scene.hpp"
#include "report/turn.hpp"
#include "sheet/game_arguments.hpp"
#include "workbook/command.hpp"
#include "workbook/commands/board.hpp"
#include "workbook/contract.hpp"
#include "workbook/mend/repair.hpp"

#include <algorithm>
#include <utility>

namespace starwright::workbook {
namespace {

/// The cells that the table's own formulas read.
Area log_area_of(Host& host) {
    const Table cells = host.read(host.named(names::log_place).value().part(0, 0, 1, 4));
    std::array<int, 4> at{}; // sheet, row and column from 1, and the width
    for (int column = 0; int& figure : at) {
        const std::optional<std::int64_t> read =
            input::plain_whole(cell_text(cells.at(0, column++)));
        if (read < 1) {
            throw Fault(msg::battle::log_is_lost);
        }
        figure = static_cast<int>(read.value());
    }
    return {at[0] - 1, at[1] - 1, at[2] - 1, longest_log + 1, at[3]};
}

/// The ships that a report is of, and its ship if it is of one.
struct Audience {
    std::vector<const grid::BattleShip*> ships;
    const grid::BattleShip* one = nullptr;
    std::string called;

    Audience(const GameTable& table, std::string_view whom)
        : ships(table.ships()), called(report::turn_title(table.battle())) {
        const bool is_a_ship = std::ranges::any_of(ships, [whom](const grid::BattleShip* ship) {
            return input::ship_key(ship->post.name) == input::ship_key(whom);
        });
        if (whom.empty()) {
            return;
        }
        if (auto side = table.side_called(whom); !side.empty() && !is_a_ship) {
            ships = std::move(side);
            called = say(msg::table::turn_of, called, ships.front()->labels.side);
            return;
        }
        one = whom == selected_argument && !is_a_ship ? &table.chosen() : &table.ship_called(whom);
        ships = {one};
        called = say(msg::table::turn_of, called, one->post.name);
    }
};

} // namespace

GameTable::GameTable(Host& host)
    : host_(&host), log_area_(log_area_of(host)), log_(host.read(log_area_)),
      posts_(host.read(host.named(names::posts).value())), turn_(read_named(host, names::turn)),
      labels_(read_named(host, names::labels)), rules_(read_named(host, names::house_rules)),
      battle_(with(posts_, log_)) {}

std::unique_ptr<grid::Battle> GameTable::with(const Table& posts, const Table& log) const {
    return sheet::read_battle(posts, log, sheet::Optional("turn", turn_),
                              sheet::Optional("labels", labels_), sheet::Optional("rules", rules_));
}

std::vector<const grid::BattleShip*> GameTable::ships() const {
    if (battle_->ships().empty()) {
        throw Fault(msg::battle::no_ships_on_table);
    }
    return battle_->all_ships();
}

const grid::BattleShip& GameTable::chosen() const {
    const std::vector<const grid::BattleShip*> all = ships();
    const std::optional<Area> cell = host_->named(names::chosen);
    const std::string typed = cell ? host_->read(cell->part(0, 0)).text_at(0, 0) : "";
    const std::optional<std::int64_t> place = input::plain_whole(typed.empty() ? "1" : typed);
    // As on the sheet, a number comes before a name.
    const auto found = std::ranges::find_if(all, [&](const grid::BattleShip* ship) {
        return place ? ship->place + 1 == place
                     : input::ship_key(ship->post.name) == input::ship_key(typed);
    });
    if (found == all.end()) {
        throw Fault(msg::table::chosen_is_gone, typed);
    }
    return **found;
}

const grid::BattleShip& GameTable::ship_called(std::string_view name) const {
    return battle_->ship_called(name);
}

std::vector<const grid::BattleShip*> GameTable::side_called(std::string_view name) const {
    std::vector<const grid::BattleShip*> side = battle_->all_ships();
    std::erase_if(side, [name](const grid::BattleShip* ship) {
        return ship->labels.side.empty() ||
               input::ship_key(ship->labels.side) != input::ship_key(name);
    });
    return side;
}

Shared report_of_table(Host& host, std::string_view whom) {
    const GameTable table(host);
    const Audience audience(table, whom);
    return {audience.called,
            audience.one != nullptr ? report::turn_report(table.battle(), *audience.one)
                                    : report::turn_report(table.battle(), audience.ships),
            {}};
}

Shared picture_of_table(Host& host, std::string_view whom) {
    const GameTable table(host);
    const grid::Battle& battle = table.battle();
    const Audience audience(table, whom);
    const grid::BattleShip* one = audience.one;
    if (one == nullptr || !one->can_play()) {
        return {audience.called,
                "",
                {audience.called, picture::turn_picture(battle, audience.ships).svg()}};
    }
    picture::Card card =
        picture::card_in_battle(battle, *one, battle.played(*one, grid::Recording::last_turn));
    card.name = audience.called;
    return {audience.called, "", {audience.called, picture::draw(card).svg()}};
}

std::optional<int> ship_selected(Host& host, Area& last) {
    const std::optional<Area> rows = host.named(names::roster_rows);
    const std::optional<Area> cell = host.named(names::chosen);
    const std::optional<Area> posts = host.named(names::posts);
    const Area selected = host.selection();
    if (!rows || !cell || !posts || selected.sheet != rows->sheet ||
        std::exchange(last, selected) == selected || selected.height != 1 ||
        !rows->contains(selected.top, selected.left)) {
        return std::nullopt;
    }
    const int place = selected.top - rows->top;
    const bool is_another = place < posts->width &&
                            !is_blank(host.read(posts->part(0, place)).at(0, 0)) &&
                            host.read(cell->part(0, 0)).text_at(0, 0) != cat(place + 1);
    return is_another ? std::optional(place + 1) : std::nullopt;
}

void fill_log_rows(Host& host) {
    const std::vector<PlannedTab> tabs = find_planned_tabs(host).tabs;
    const auto log = std::ranges::find(tabs, log_area_of(host).sheet, &PlannedTab::sheet);
    if (log != tabs.end()) {
        fill_empty_rows(host.editor(), *log, tabs);
    }
}

} // namespace starwright::workbook
