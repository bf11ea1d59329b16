// The panel of the game table: a whole turn, from choosing a ship to posting the report.

#include "workbook/panel/panel.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "messages/battle.hpp"
#include "messages/sidebar.hpp"
#include "messages/table.hpp"
#include "picture/turn_scene.hpp"
#include "report/turn.hpp"
#include "workbook/table/table.hpp"

#include <algorithm>

namespace starwright::workbook {
namespace {

ButtonRow ship_choices(const GameTable& table, const grid::BattleShip* chosen) {
    constexpr std::size_t most_in_two_columns = 8;
    ButtonRow row{{}, table.ships().size() > most_in_two_columns ? 3 : 2};
    for (const grid::BattleShip* ship : table.ships()) {
        row.buttons.push_back({ship->post.name, cat("choose-ship=", ship->post.name),
                               paragraph({ship->post.name, report::owner_and_side(*ship)}), "",
                               ship == chosen});
    }
    return row;
}

/// What a click on a square logs.
struct Click {
    std::string action;
    std::string attacker; // blank unless it is on this table

    Click(Host& host, const GameTable& table)
        : action(host.remembered(clicked_action)), attacker(host.remembered(attacking_ship)) {
        action = action.empty() ? code_of(grid::action_codes, grid::Action::hit) : action;
        if (std::ranges::none_of(table.ships(), [this](const grid::BattleShip* ship) {
                return ship->post.name == attacker;
            })) {
            attacker.clear();
        }
    }

    [[nodiscard]] bool hits() const {
        return action == code_of(grid::action_codes, grid::Action::hit);
    }
    [[nodiscard]] std::string by() const { return attacker.empty() ? "" : cat(" by ", attacker); }
};

void add_click_choices(Panel& panel, const Click& click, const grid::BattleShip& ship) {
    ButtonRow actions{{}, 2};
    for (const grid::Action action :
         {grid::Action::hit, grid::Action::fire, grid::Action::repair, grid::Action::reload}) {
        const std::string code = code_of(grid::action_codes, action);
        actions.buttons.push_back(
            {capitalised(code),
             cat("click-logs=", code, action == grid::Action::hit ? click.by() : ""),
             say(msg::table::click_logs, code), "", code == click.action});
    }
    panel.rows.emplace_back(std::move(actions));
    const bool is_set = !click.attacker.empty();
    panel.rows.emplace_back(
        ButtonRow{{{say(is_set ? msg::table::hits_are_by : msg::table::make_attacker,
                        is_set ? click.attacker : ship.post.name),
                    is_set ? "click-logs=hit" : cat("click-logs=hit by ", ship.post.name),
                    say(msg::table::attacker_help), "", is_set}},
                  1});
}

/// Gives the line of its state.
TextRow add_ship_in_play(Panel& panel, const grid::Battle& battle, const grid::BattleShip& ship,
                         const Click& click) {
    constexpr int height = 330;
    const grid::PlayedShip played = battle.played(ship, grid::Recording::last_turn);
    const picture::Card card = picture::card_in_battle(battle, ship, played);
    const picture::Thumbnail shown = picture::thumbnail_of(card.plan, std::nullopt, {520, height});
    PictureRow row{shown.picture.drawing.markup(), shown.picture.width, shown.picture.height,
                   ""}; // A tooltip would cover the squares.
    const std::string by = click.hits() && click.attacker != ship.post.name ? click.by() : "";
    for (const grid::Compartment& part : played.ledger.ship().compartments()) {
        row.hot_spots.push_back(
            {shown.place_of(part.square), cat("log=", click.action, " ", part.square.name(), by)});
    }
    panel.rows.emplace_back(std::move(row));
    panel.rows.emplace_back(
        ButtonRow{{{say(msg::table::spend), "log=spend", say(msg::table::spend_help)},
                   {say(msg::table::gain), "log=gain", say(msg::table::gain_help)},
                   {say(msg::table::note), "log=note", say(msg::table::note_help)},
                   {say(msg::table::side), "side", button_for("side").help}},
                  4});
    const bool is_red = card.tone == picture::Tone::error;
    const TextStyle style =
        card.tone == picture::Tone::warning ? TextStyle::warning : TextStyle::good;
    return {paragraph({report::state_line(played.ledger),
                       is_red && !played.ledger.gauges().out_of_action ? say(msg::battle::not_legal)
                                                                       : ""}),
            is_red ? TextStyle::error : style};
}

void add_report(Panel& panel, Message<0> whose, const std::string& of,
                const std::string& argument) {
    const std::string tail = argument.empty() ? "" : cat("=", argument);
    panel.rows.emplace_back(
        ButtonRow{{{say(msg::table::report_of, say(whose)), cat("copy-post", tail),
                    say(msg::table::report_help, of)},
                   {say(msg::table::picture_of, say(whose)), cat("copy-picture", tail),
                    say(msg::table::picture_help, of)}},
                  2});
}

} // namespace

Panel table_panel(Host& host) {
    const GameTable table(host);
    const grid::Battle& battle = table.battle();
    Panel panel{.title = say(msg::battle::no_ships_on_table), .is_about_the_selection = false};
    if (battle.ships().empty()) {
        panel.add_commands({"paste-ship"}, 1);
        return panel;
    }
    panel.stands_still = true;
    panel.title = say(msg::table::how_to_play, report::turn_title(battle));
    const grid::BattleShip* ship = nullptr;
    std::string why_not;
    try {
        ship = &table.chosen();
        why_not = ship->can_play()
                      ? ""
                      : paragraph({say(msg::battle::post_unreadable), ship->unreadable});
    } catch (const Fault& error) {
        why_not = error.reason();
    }
    panel.rows.emplace_back(ship_choices(table, ship));
    panel.add_text(why_not);
    if (const std::optional<Area> picked = host.named(names::turn);
        picked && battle.turn() < battle.last_turn()) {
        panel.add_text(say(msg::table::looking_back, battle.turn(), battle.last_turn()),
                       TextStyle::warning,
                       {{say(msg::sidebar::show), show_command(host, picked->part(0, 0))}});
    }
    TextRow state;
    if (why_not.empty()) {
        const Click click(host, table);
        add_click_choices(panel, click, *ship);
        state = add_ship_in_play(panel, battle, *ship, click);
    }
    Button next = button_for("next-turn");
    next.label = say(msg::table::start_turn, battle.has_begun() ? battle.last_turn() + 1 : 1);
    panel.rows.emplace_back(
        ButtonRow{{button_for("take-back"), next, button_for("paste-ship")}, 3});
    add_report(panel, battle.has_begun() ? msg::table::whole_turn : msg::table::entries,
               report::turn_title(battle), "");
    if (ship != nullptr) {
        add_report(panel, msg::table::one_ship, ship->post.name, ship->post.name);
        if (!ship->labels.side.empty()) {
            add_report(panel, msg::table::side, ship->labels.side, ship->labels.side);
        }
    }
    panel.add_text(state.text, state.style);
    return panel;
}

} // namespace starwright::workbook
