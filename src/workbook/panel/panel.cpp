#include "workbook/panel/panel.hpp"

#include "base/text.hpp"
#include "grid/rules/legality.hpp"
#include "messages/command.hpp"
#include "messages/roster.hpp"
#include "messages/sidebar.hpp"
#include "report/grid_ship.hpp"
#include "workbook/command.hpp"
#include "workbook/commands/bin_list.hpp"
#include "workbook/commands/ships.hpp"
#include "workbook/formula/references.hpp"
#include "workbook/roster/roster.hpp"

namespace starwright::workbook {
namespace {

Panel welcome_panel() {
    Panel panel{.title = say(msg::sidebar::welcome), .is_about_the_selection = false};
    const auto add_workbook = [&panel](std::string_view name) {
        const Button opens = button_for(name);
        panel.add_text(cat(opens.label, "\n", opens.help), TextStyle::plain,
                       {{say(msg::sidebar::new_one), opens.command,
                         say(msg::sidebar::new_one_help, opens.label)},
                        {say(msg::sidebar::example), cat(name, "=", example_argument),
                         say(msg::sidebar::example_help, opens.label)}});
    };
    panel.add_text(say(msg::sidebar::grid_game), TextStyle::heading);
    std::ranges::for_each(std::array{"new-build-sheet", "new-game-table"}, add_workbook);
    panel.add_text(say(msg::sidebar::chart_game), TextStyle::heading);
    std::ranges::for_each(std::array{"new-ssd-sheet", "new-shipyard", "new-fleet-roster"},
                          add_workbook);
    panel.add_commands({"new-start-here", "manual"}, 1);
    return panel;
}

void add_findings(Panel& panel, const sheet::ShipArgument& ship) {
    constexpr std::size_t most_shown = 3;
    const std::vector<grid::Finding> findings = grid::inspect(ship, ship.rules);
    for (const grid::Finding& finding :
         std::span(findings).first(std::min(findings.size(), most_shown))) {
        panel.add_text(report::message(finding, ship, ship.rules));
    }
}

/// Where the ships can't be read, the reason stands in their place, and the commands stay.
template <typename Show>
void add_ships(Panel& panel, Show show) {
    try {
        show();
    } catch (const Fault& error) {
        panel.add_text(error.reason());
    }
}

void add_grid_ships(Panel& panel, Host& host, const Place& place) {
    constexpr std::size_t most_shown = 2;
    if (place.ships.size() > most_shown) {
        panel.title = say(msg::sidebar::several_ships, place.ships.size());
        return;
    }
    add_ships(panel, [&] {
        const std::vector<sheet::ShipArgument> ships = grid_ships_at(host, place);
        for (const sheet::ShipArgument& ship : ships) {
            if (ships.size() > 1) {
                panel.add_text(ship.name, TextStyle::heading);
            } else if (!ship.name.empty()) {
                panel.title = ship.name;
            }
            add_grid_ship(panel, ship, ship.rules);
            add_findings(panel, ship);
        }
    });
}

Panel list_panel(Host& host, const Place& place) {
    Panel panel{say(msg::sidebar::bin)};
    if (place.ships.empty()) {
        panel.add_text(say(msg::sidebar::click_a_row));
        panel.add_commands({"paste-ship"}, 2);
        return panel;
    }
    if (host.named(names::ship)) {
        panel.add_commands({"bin-open"}, 1);
    }
    panel.add_commands({"duplicate-ship", "rename-ship", "delete-ship", "paste-ship", "copy-post",
                        "copy-picture", "save-picture", "print-ship"},
                       2);
    add_grid_ships(panel, host, place);
    return panel;
}

Panel roster_panel(Host& host, const Place& place) {
    Panel panel{say(msg::sidebar::bin)};
    panel.add_text(say(msg::roster::whole_list), TextStyle::heading);
    panel.add_commands({"paste-ship", "copy-post", "copy-picture", "print-fleet"}, 2);
    if (place.ships.empty()) {
        panel.add_text(say(msg::roster::click_a_row));
        return panel;
    }
    panel.add_text(say(msg::roster::this_ship), TextStyle::heading);
    panel.add_commands({"duplicate-ship", "rename-ship", "delete-ship", "print-ship",
                        "copy-post=selected", "copy-picture=selected"},
                       2);
    const auto row = static_cast<std::size_t>(place.ships.front());
    if (place.tab == Tab::roster) {
        add_yard_ship(panel, host, place);
    } else if (const Bin bin(host); place.ships.size() > 1 || !bin.rows().at(row).design.empty()) {
        add_grid_ships(panel, host, place);
    } else if (const std::optional<CountedShip> ship = counted_ship(host, place.ships.front())) {
        panel.title = bin.name_of(row).empty() ? panel.title : bin.name_of(row);
        panel.add_text(ship->fault, TextStyle::error);
        panel.add_text(ship->movement.empty() ? "" : say(msg::roster::by_counts, ship->movement));
    }
    return panel;
}

/// Whether the selection of a player's own sheet is a drawing: several cells, with parts and
/// nothing else.
bool is_a_drawing(Host& host, const Place& place) {
    if (!place.selection || place.selection == place.selection->part(0, 0) ||
        is_endless(place.selection->height) || is_endless(place.selection->width)) {
        return false;
    }
    const Table cells = host.read(*place.selection);
    const grid::Rules rules = house_rules_of(host);
    return !cells.entries().empty() &&
           std::ranges::all_of(cells.entries(), [&](const Table::Entry& entry) {
               return is_square(entry.cell, rules);
           });
}

Panel panel_of_tab(Host& host, const Place& place) {
    Panel panel{say(msg::sidebar::the_ship)};
    switch (place.tab) {
    case Tab::grid:
        return grid_panel(host, place);
    case Tab::own:
        return is_a_drawing(host, place) ? grid_panel(host, place) : welcome_panel();
    case Tab::other:
    case Tab::outdated:
        return welcome_panel();
    case Tab::bin:
        return is_in_roster(host, place) ? roster_panel(host, place) : list_panel(host, place);
    case Tab::design:
        add_finishing(panel, host);
        panel.add_commands({"design"}, 1);
        [[fallthrough]];
    case Tab::ship_view:
        panel.add_commands({"copy-post", "copy-picture", "save-picture", "print-ship"}, 2);
        add_grid_ships(panel, host, place);
        break;
    case Tab::game_table:
        return table_panel(host);
    case Tab::roster:
        return roster_panel(host, place);
    case Tab::ssd:
    case Tab::shipyard:
        return yard_panel(host, place);
    }
    return panel;
}

} // namespace

void Panel::add_text(std::string text, TextStyle style, std::vector<Button> buttons) {
    constexpr std::size_t longest_text = 12'000;
    if (!text.empty()) {
        text = character_count(text) > longest_text ? cat(first_characters(text, longest_text), "…")
                                                    : text;
        rows.emplace_back(TextRow{std::move(text), style, std::move(buttons)});
    }
}

void Panel::add_commands(std::initializer_list<std::string_view> commands, int across) {
    ButtonRow row{{}, across};
    std::ranges::transform(commands, std::back_inserter(row.buttons), button_for);
    rows.emplace_back(std::move(row));
}

Button button_for(std::string_view command) {
    const Command* found = command_catalog().find(command);
    return {found->label(), std::string(command), std::string(found->help)};
}

std::string show_command(Host& host, Area cells) {
    const std::string tab = cells.sheet == host.active_sheet()
                                ? ""
                                : host.tabs().at(static_cast<std::size_t>(cells.sheet));
    return cat(
        "show=",
        CellReference{tab, {cells.left, cells.top}, {cells.right(), cells.bottom()}}.spelled());
}

std::string text_of(const Panel& panel) {
    std::vector<std::string> paragraphs{panel.title};
    for (const PanelRow& row : panel.rows) {
        if (const auto* text = std::get_if<TextRow>(&row)) {
            paragraphs.push_back(text->text);
        }
    }
    return join(paragraphs, "\n\n");
}

Panel panel_at(Host& host, const Place& place) {
    try {
        std::optional<Panel> panel = formula_panel(host, place);
        const bool is_of_rules = (place.tab == Tab::other || place.tab == Tab::game_table ||
                                  place.tab == Tab::shipyard) &&
                                 is_in_front(host, names::house_rules);
        Panel shown = panel ? std::move(*panel)
                            : (is_of_rules ? rules_panel(host) : panel_of_tab(host, place));
        add_offers(shown, host, place);
        return shown;
    } catch (const Fault& error) {
        Panel panel{say(msg::sidebar::at_fault)};
        panel.add_text(error.reason());
        return panel;
    } catch (
        const std::exception& error) { // The last panel must not stay, as if it were of this cell.
        return {say(msg::command::command_failed, error.what())};
    }
}

} // namespace starwright::workbook
