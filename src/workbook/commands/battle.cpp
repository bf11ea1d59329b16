// The commands of a battle's turn. Each row that they write has its own turn and ship.

#include "workbook/commands/families.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "messages/battle.hpp"
#include "messages/table.hpp"
#include "report/battle.hpp"
#include "report/turn.hpp"
#include "sheet/views/columns.hpp"
#include "workbook/mend/mend.hpp"
#include "workbook/table/table.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

namespace starwright::workbook {
namespace {

std::string asked_for(const Invocation& call, std::string_view given, std::string_view prompt,
                      std::string_view usual = "") {
    const std::string typed =
        given.empty() ? call.host.ask_name(prompt, usual).value_or("") : std::string(given);
    return cat(trim(boost::replace_all_copy(typed, "\n", " ")));
}

/// The turn that a row is for now. The table must not be looking back.
std::int64_t current_turn(const grid::Battle& battle) {
    if (battle.turn() < battle.last_turn()) {
        throw Fault(msg::table::looking_back, battle.turn(), battle.last_turn());
    }
    return battle.turn();
}

int last_filled_row(const Table& log) {
    const std::vector<int> rows = log.filled_rows();
    return rows.empty() ? 0 : rows.back();
}

/// The row under the last, or the last itself if it only starts this turn.
int row_to_write(const GameTable& table, std::int64_t turn) {
    const Table& log = table.log();
    const int last = last_filled_row(log);
    const bool starts_the_turn =
        last > 0 && std::ranges::all_of(log.entries(), [&](const Table::Entry& entry) {
            return entry.row != last || is_blank(entry.cell) ||
                   (entry.column == table.battle().log().columns.turn &&
                    cell_text(entry.cell) == cat(turn));
        });
    if (!starts_the_turn && last >= longest_log) {
        throw Fault(msg::table::log_is_full, longest_log);
    }
    return starts_the_turn ? last : last + 1;
}

void write_log_row(Host& host, const GameTable& table, const Table& log, int row) {
    Table cells(1, log.columns());
    for (int column = 0; column < log.columns(); ++column) {
        cells.set(0, column, log.at(row, column));
    }
    const Area area = table.log_area().part(row, 0, 1, log.columns());
    // A column of the player's own may stand among ours, and may hold a formula.
    const Table typed = host.read_typed(area);
    const Table shown = host.read(area);
    for (const Table::Entry& entry : shown.entries()) {
        if (is_blank(typed.at(0, entry.column))) {
            cells.set(0, entry.column, entry.cell);
        }
    }
    host.write(area, cells);
    if (const std::optional<Area> ready = host.named(names::log);
        ready && area.top > ready->bottom()) {
        mend_tabs(host, find_planned_tabs(host)); // It lengthens the list.
    }
}

grid::TypedOrder order_asked(const Invocation& call, const grid::BattleShip& ship) {
    grid::TypedOrder order = grid::read_order_line(
        asked_for(call, call.argument, say(msg::table::what_happens, ship.post.name)));
    if (order.squares.empty() && order.amount.empty()) {
        if (order.action == grid::Action::note) {
            order.squares = asked_for(call, "", say(msg::table::which_note, ship.post.name));
        } else if (order.action == grid::Action::spend || order.action == grid::Action::gain) {
            order.amount = asked_for(call, "",
                                     say(msg::table::how_much, ship.post.name,
                                         code_of(grid::action_codes, order.action)));
        }
    }
    return order;
}

/// Refuses a row that would be skipped, or that calls a square with no compartment.
std::string outcome_of(const grid::Battle& battle, int place, int row) {
    const auto ship = std::ranges::find(battle.ships(), place, &grid::BattleShip::place);
    const std::vector<grid::RowOutcome> outcomes =
        ship->can_play() ? battle.played(*ship, grid::Recording::last_turn).outcomes
                         : battle.strays();
    for (const grid::RowOutcome& outcome : outcomes) {
        if (outcome.row->row != row) {
            continue;
        }
        std::string said = paragraph(report::outcome_lines(outcome));
        if (outcome.is_skipped()) {
            throw Fault(said);
        }
        if (const std::optional<grid::Square> square = outcome.missed()) {
            throw Fault(msg::table::off_the_ship, outcome.row->ship, square->name());
        }
        return said;
    }
    throw Fault(msg::table::log_is_unreadable);
}

std::string log_row(const Invocation& call) {
    const GameTable table(call.host);
    const grid::BattleShip& ship = table.chosen();
    const std::int64_t turn = current_turn(table.battle());
    const int row = row_to_write(table, turn);
    const grid::TypedOrder order = order_asked(call, ship);
    const grid::LogColumns& columns = table.battle().log().columns;
    Table log = table.log();
    const auto set = [&](int column, Cell cell) {
        if (column < 0 || column >= log.columns()) {
            throw Fault(msg::table::log_lacks_a_column);
        }
        log.set(row, column, std::move(cell));
    };
    set(columns.turn, number(turn));
    set(columns.ship, ship.post.name);
    set(columns.action, code_of(grid::action_codes, order.action));
    set(columns.squares, order.squares);
    set(columns.amount, number_or_text(order.amount));
    if (!order.by.empty()) {
        set(columns.by, table.ship_called(order.by).post.name);
    }
    const std::string outcome = outcome_of(*table.with(table.posts(), log), ship.place, row);
    write_log_row(call.host, table, log, row);
    if (order.action == grid::Action::fire && !call.host.remembered(attacking_ship).empty()) {
        call.host.remember(attacking_ship, ship.post.name);
    }
    return paragraph(
        {say(msg::table::logged, ship.post.name, outcome),
         order.by.empty() ? "" : say(msg::battle::by_attacker, log.text_at(row, columns.by))});
}

std::string next_turn(const Invocation& call) {
    const GameTable table(call.host);
    const grid::Battle& battle = table.battle();
    const std::int64_t turn = current_turn(battle) + (battle.has_begun() ? 1 : 0);
    const int row = row_to_write(table, turn);
    Table log = table.log();
    log.set(row, std::max(battle.log().columns.turn, 0), number(turn));
    if (table.with(table.posts(), log)->last_turn() != turn) {
        throw Fault(msg::table::log_is_unreadable);
    }
    write_log_row(call.host, table, log, row);
    if (const std::optional<Area> picked = call.host.named(names::turn);
        picked && battle.is_picked()) {
        write_cell(call.host, *picked, cat(sheet::last_turn_code));
    }
    call.host.remember(attacking_ship, "");
    return say(msg::table::turn_begins, turn);
}

std::string take_back(const Invocation& call) {
    const GameTable table(call.host);
    const grid::Battle& battle = table.battle();
    const std::int64_t turn = current_turn(battle);
    const int row = last_filled_row(table.log());
    if (row == 0) {
        throw Fault(msg::table::log_is_empty);
    }
    const auto last = std::ranges::find(battle.log().rows, row, &grid::LogRow::row);
    Table log = table.log();
    std::vector<std::string> words;
    const grid::LogColumns& at = battle.log().columns;
    for (const int column : {at.turn, at.ship, at.action, at.squares, at.amount, at.by}) {
        if (column >= 0 && column < log.columns()) {
            words.push_back(column == at.turn || column == at.ship ? "" : log.text_at(row, column));
            log.set(row, column, "");
        }
    }
    const bool was_an_order = last != battle.log().rows.end();
    if (const grid::BattleLog rest = grid::read_log(log);
        was_an_order && (rest.last_turn < battle.last_turn() || !rest.has_turns)) {
        log.set(row, at.turn, number(battle.last_turn())); // The turn has still begun.
    }
    write_log_row(call.host, table, log, row);
    return was_an_order ? say(msg::table::taken_back, paragraph(words), last->ship)
                        : say(msg::table::start_taken_back, turn);
}

std::string choose_ship(const Invocation& call) {
    const GameTable table(call.host);
    const grid::BattleShip& ship = table.ship_called(call.argument);
    const std::optional<Area> cell = call.host.named(names::chosen);
    if (!cell) {
        throw Fault(msg::table::chooser_is_lost);
    }
    write_cell(call.host, *cell, number(ship.place + 1));
    // The cursor goes to its row, so that a click on any other row is a change.
    if (is_in_front(call.host, names::roster_rows)) {
        const Area row = call.host.named(names::roster_rows).value().part(ship.place, 1);
        if (!call.place.selection || call.place.selection->top != row.top) {
            call.host.select(row);
        }
    }
    return say(msg::table::chosen, report::turn_title(table.battle()), ship.post.name);
}

std::string set_side(const Invocation& call) {
    const GameTable table(call.host);
    const grid::BattleShip& ship = table.chosen();
    grid::EntryLabels labels = ship.labels;
    labels.side =
        asked_for(call, call.argument, say(msg::table::which_side, ship.post.name), labels.side);
    if (labels.side.empty()) {
        throw Fault(msg::table::no_side);
    }
    write_cell(call.host, call.host.named(names::posts).value().part(0, ship.place),
               grid::write_entry(labels, ship.text));
    return say(msg::table::side_set, ship.post.name, labels.side);
}

std::string set_click(const Invocation& call) {
    const GameTable table(call.host);
    const grid::TypedOrder order = grid::read_order_line(call.argument);
    const std::string action = code_of(grid::action_codes, order.action);
    const std::string by = order.by.empty() ? "" : table.ship_called(order.by).post.name;
    call.host.remember(clicked_action, action);
    if (order.action == grid::Action::hit) {
        call.host.remember(attacking_ship, by);
    }
    return by.empty() ? say(msg::table::click_logs, action) : say(msg::table::click_hits_by, by);
}

} // namespace

void add_battle_commands(CommandCatalog& catalog) {
    const Tabs table{Tab::game_table};
    catalog.add(
        {.name = "log",
         .title = "~Log a Row...",
         .help = "Adds a row for the chosen ship in the current turn, such as hit J9 by "
                 "Dart, fire J8 2, spend 5, or note and its text. It refuses what can't be done.",
         .section = Section::battle,
         .works_on = table,
         .takes = "hit J9",
         .body = log_row});
    catalog.add({.name = "take-back",
                 .title = "~Take Back",
                 .help = "Takes the last row out of the log.",
                 .section = Section::battle,
                 .works_on = table,
                 .body = take_back});
    catalog.add({.name = "next-turn",
                 .title = "~Next Turn",
                 .help = "Starts the next turn, or turn 1 while the log is empty.",
                 .section = Section::battle,
                 .works_on = table,
                 .body = next_turn});
    catalog.add({.name = "side",
                 .title = "Set ~Side...",
                 .help = "Puts the chosen ship on a side, which can have a report of its own.",
                 .section = Section::battle,
                 .works_on = table,
                 .takes = "NAME",
                 .body = set_side});
    catalog.add({.name = "choose-ship",
                 .title = "Choose Ship",
                 .help = "Chooses a ship of the game table, by its name or its number, as a click "
                         "on its row does.",
                 .section = Section::none,
                 .works_on = table,
                 .takes = "NAME",
                 .body = choose_ship});
    catalog.add({.name = "click-logs",
                 .title = "Click Logs",
                 .help = "Sets what a click on a square of the sidebar's ship logs: hit, hit by a "
                         "ship, fire, repair or reload.",
                 .section = Section::none,
                 .works_on = table,
                 .takes = "fire",
                 .body = set_click});
}

} // namespace starwright::workbook
