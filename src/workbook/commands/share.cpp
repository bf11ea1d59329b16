// The commands that bring a ship in and hand it on. What they act on depends on the place.

#include "workbook/commands/families.hpp"

#include "expstr/yard/post.hpp"
#include "grid/model/placement.hpp"
#include "grid/rules/legality.hpp"
#include "grid/text/reader.hpp"
#include "grid/text/writer.hpp"
#include "input/delimited.hpp"
#include "input/rule_set.hpp"
#include "messages/battle.hpp"
#include "messages/fleet.hpp"
#include "messages/paste.hpp"
#include "messages/play_sheet.hpp"
#include "messages/receipt.hpp"
#include "messages/roster.hpp"
#include "messages/table.hpp"
#include "messages/yard_command.hpp"
#include "picture/card_scene.hpp"
#include "picture/play_sheet_scene.hpp"
#include "picture/record_sheet.hpp"
#include "workbook/clipboard.hpp"
#include "workbook/commands/bin_list.hpp"
#include "workbook/roster/roster.hpp"
#include "workbook/table/table.hpp"
#include "workbook/yard/fleet.hpp"
#include "workbook/yard/sheets.hpp"

namespace starwright::workbook {
namespace {

constexpr std::int64_t most_pages = 100;
constexpr std::int64_t most_ships_in_a_picture = 12;

void refuse_more_than(std::int64_t most, std::int64_t count) {
    if (count > most) {
        throw Fault(msg::yard_command::too_many_pages, count, most);
    }
}

std::string paste_on_board(Host& host) {
    const Board board = board_to_change(host);
    const std::vector<std::string> posts = pasted_posts(host, board.rules);
    if (posts.size() > 1) {
        throw Fault(msg::paste::several_ships, posts.size());
    }
    const grid::Submission ship = grid::read_text(posts.front(), board.rules);
    if (ship.ship.size() == 0) {
        throw Fault(msg::paste::no_grid_ship);
    }
    draw_on(host, board, ship, ship.labelled);
    return paragraph({say(msg::receipt::pasted, ships_called({ship.name})),
                      false_claims_note(ship, board.rules)});
}

std::string paste_ship(const Invocation& call) {
    if (is_in_roster(call.host, call.place)) {
        return paste_in_roster(call.host);
    }
    switch (call.place.tab) {
    case Tab::bin: {
        Tally tally;
        const std::string notes =
            paste_in_bin(call.host, pasted_posts(call.host, house_rules_of(call.host)), tally);
        return paragraph({tally.receipt(), notes});
    }
    case Tab::game_table:
        return paste_on_table(call.host);
    case Tab::ssd:
        return paste_onto_ssd(call.host);
    case Tab::shipyard: {
        const std::optional<std::string> receipt = paste_fleet(call);
        return receipt ? *receipt : paste_into_shipyard(call.host);
    }
    default:
        return paste_on_board(call.host);
    }
}

/// So that a square has one name, from the post to the game master's report.
void give_the_tables_labels(sheet::ShipArgument& ship) {
    if (ship.unreadable.empty()) {
        ship.ship = grid::centred_ship(ship.ship, grid::game_grid_side, grid::game_grid_side)
                        .value_or(ship.ship);
    }
}

std::vector<sheet::ShipArgument> ships_on_table(Host& host) {
    const GameTable table(host);
    const grid::Battle& battle = table.battle();
    std::vector<sheet::ShipArgument> ships;
    for (const grid::BattleShip* ship : table.ships()) {
        if (ship->can_play()) {
            ships.push_back(
                {{battle.played(*ship, grid::Recording::none).ledger.ship(), {}, ship->post.name},
                 battle.rules()});
        }
    }
    if (ships.empty()) {
        throw Fault(msg::battle::no_ships_on_table);
    }
    return ships;
}

/// The ships of a place, of whichever game it is.
struct ChosenShips {
    std::vector<sheet::ShipArgument> grid;
    std::vector<yard::Ship> yard;

    explicit ChosenShips(const Invocation& call) {
        if (call.place.tab == Tab::game_table) {
            grid = ships_on_table(call.host);
        } else if (tabs_with_grid_ships.has(call.place.tab)) {
            grid = grid_ships_at(call.host, call.place);
            std::ranges::for_each(grid, give_the_tables_labels);
        } else {
            yard = yard_ships_at(call.host, call.place);
        }
    }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> all;
        std::ranges::transform(grid, std::back_inserter(all), &grid::Submission::name);
        std::ranges::transform(yard, std::back_inserter(all), &yard::Ship::name);
        return all;
    }

    /// It also warns of each grid ship that is not legal.
    [[nodiscard]] std::string receipt(Message<1> did) const {
        std::vector<std::string> illegal;
        for (const sheet::ShipArgument& ship : grid) {
            if (grid::count_errors(grid::inspect(ship, ship.rules)) > 0) {
                illegal.push_back(ship.name);
            }
        }
        const std::string warning =
            grid.size() == 1
                ? say(msg::receipt::it_is_not_legal)
                : say(msg::receipt::not_legal.for_count(illegal.size()), some_quoted(illegal));
        return paragraph({say(did, ships_called(names())), illegal.empty() ? "" : warning});
    }
};

/// In a roster, it is the whole list that is shared, unless the argument asks for the selection.
bool means_the_list(const Invocation& call) {
    if (!call.argument.empty() && lower_case(call.argument) != selected_argument) {
        throw Fault(msg::roster::not_selected, call.argument);
    }
    return call.argument.empty() && is_in_roster(call.host, call.place);
}

std::string copy_post(const Invocation& call) {
    if (call.place.tab == Tab::game_table) {
        const Shared turn = report_of_table(call.host, call.argument);
        call.host.copy(turn.report);
        return say(msg::table::copied_report, turn.of);
    }
    if (means_the_list(call)) {
        const Table list = shown_list(call.host, true);
        call.host.copy(cat("[code]\n", input::write_delimited(list), "[/code]",
                           input::rules_line(house_rules_of(call.host).title)));
        return counted(list.rows() - 1, msg::roster::copied_list);
    }
    if (call.place.list == names::fleet && call.argument.empty()) {
        const YardFleet fleet(call.host);
        call.host.copy(fleet.text());
        return say(msg::fleet::copied, fleet.total());
    }
    const ChosenShips ships(call);
    std::vector<std::string> posts;
    for (const sheet::ShipArgument& ship : ships.grid) {
        require_readable(ship, ship.rules);
        posts.push_back(grid::write_post(ship.ship, ship.name, ship.rules));
    }
    std::ranges::transform(ships.yard, std::back_inserter(posts), yard::post_of);
    call.host.copy(join(posts, "\n\n"));
    return ships.receipt(msg::receipt::copied_post);
}

/// The picture, and the receipt that `did` makes for it.
std::pair<Picture, std::string> picture_at(const Invocation& call, Message<1> did) {
    if (call.place.tab == Tab::game_table) {
        const Shared turn = picture_of_table(call.host, call.argument);
        return {turn.picture, say(did, quote(turn.of))};
    }
    if (means_the_list(call)) {
        constexpr int most_rows = 200;
        const std::vector<Picture> pages = list_pages(call.host, most_rows);
        if (pages.size() > 1) {
            throw Fault(msg::roster::too_long_for_a_picture, most_rows);
        }
        return {pages.front(), say(did, say(msg::roster::the_picture))};
    }
    const ChosenShips ships(call);
    refuse_more_than(most_ships_in_a_picture, std::ssize(ships.names()));
    std::vector<picture::Picture> pages;
    for (const sheet::ShipArgument& ship : ships.grid) {
        pages.push_back(picture::draw(picture::card_of(ship, ship.rules)));
    }
    for (const yard::Ship& ship : ships.yard) {
        pages.push_back(picture::draw(picture::play_sheet_of(ship)));
    }
    return {{ships.names().front(),
             (pages.size() == 1 ? pages.front() : picture::gallery(pages)).svg()},
            ships.receipt(did)};
}

std::string copy_picture(const Invocation& call) {
    const auto [picture, receipt] = picture_at(call, msg::receipt::copied_picture);
    call.host.copy(picture);
    return receipt;
}

std::string save_picture(const Invocation& call) {
    const auto [picture, receipt] = picture_at(call, msg::receipt::saved_picture);
    return call.host.save(picture) ? receipt : say(msg::receipt::not_saved);
}

/// A ship that is listed several times is numbered on each of its pages.
void add_play_sheets(std::vector<Picture>& pages, const std::vector<const yard::Ship*>& ships) {
    for (auto ship = ships.begin(); ship != ships.end(); ++ship) {
        picture::PlaySheet sheet = picture::play_sheet_of(**ship);
        if (const auto alike = std::ranges::count(ships, *ship); alike > 1) {
            sheet.copy =
                say(msg::play_sheet::which_copy, std::count(ships.begin(), ship, *ship) + 1, alike);
        }
        pages.push_back({sheet.title, picture::draw(sheet).svg()});
    }
}

std::string print_ships(const Invocation& call) {
    const ChosenShips ships(call);
    refuse_more_than(most_pages, std::ssize(ships.names()));
    std::vector<Picture> pages;
    for (const sheet::ShipArgument& ship : ships.grid) {
        require_readable(ship, ship.rules);
        pages.push_back({ship.name, picture::record_sheet(ship, ship.rules).svg()});
    }
    for (const yard::Ship& ship : ships.yard) {
        add_play_sheets(pages, {&ship});
    }
    call.host.print(pages);
    return counted(pages.size(), msg::receipt::pages);
}

std::string print_fleet(const Invocation& call) {
    if (is_in_roster(call.host, call.place)) {
        constexpr int rows_on_a_page = 38;
        const std::vector<Picture> pages = list_pages(call.host, rows_on_a_page);
        call.host.print(pages);
        return counted(pages.size(), msg::receipt::pages);
    }
    if (!call.host.named(names::shipyard) || call.place.tab == Tab::game_table) {
        return print_ships(call);
    }
    const YardFleet fleet(call.host);
    std::int64_t count = 0;
    for (const yard::FleetLine& line : fleet.lines()) {
        count += line.quantity;
    }
    refuse_more_than(most_pages, count);
    std::vector<const yard::Ship*> ships;
    for (const yard::FleetLine& line : fleet.lines()) {
        ships.insert(ships.end(), static_cast<std::size_t>(line.quantity), line.ship);
    }
    std::vector<Picture> pages{fleet.first_page()};
    add_play_sheets(pages, ships);
    call.host.print(pages);
    return counted(pages.size(), msg::receipt::pages);
}

} // namespace

void add_share_commands(CommandCatalog& catalog) {
    catalog.add(
        {.name = "paste-ship",
         .title = "~Paste Ship",
         .help = "Reads the post on the clipboard into the grid, with its name. In a list and on "
                 "the game table, it adds every ship of a thread.",
         .section = Section::post,
         .works_on = {Tab::own, Tab::grid, Tab::bin, Tab::game_table, Tab::ssd, Tab::roster,
                      Tab::shipyard},
         .key = "Ctrl+Alt+Shift+X",
         .body = paste_ship});
    catalog.add({.name = "copy-post",
                 .title = "~Copy Post",
                 .help = "Puts the forum post of each selected ship on the clipboard. On the game "
                         "table, the turn's report, or that of the ship or side named. In a "
                         "roster, the rows on show as a table. On a "
                         "shipyard's Fleet tab, the list.",
                 .section = Section::post,
                 .works_on = tabs_with_ships,
                 .takes = "selected or NAME",
                 .key = "Ctrl+Alt+Shift+K",
                 .body = copy_post});
    catalog.add({.name = "copy-picture",
                 .title = "~Copy Picture",
                 .help = "Puts the ship's card on the clipboard, as a PNG picture. On the game "
                         "table, the turn, or the ship or side named.",
                 .section = Section::picture,
                 .works_on = tabs_with_ships,
                 .takes = "selected or NAME",
                 .key = "Ctrl+Alt+Shift+J",
                 .body = copy_picture});
    catalog.add({.name = "save-picture",
                 .title = "~Save Picture...",
                 .help = "Saves the same picture as a PNG or an SVG file.",
                 .section = Section::picture,
                 .works_on = tabs_with_ships,
                 .takes = "selected or NAME",
                 .body = save_picture});
    catalog.add(
        {.name = "print-ship",
         .title = "~Print Play Sheet...",
         .help =
             "Opens a page to play from, ready to print, for each selected ship of either game.",
         .section = Section::picture,
         .works_on = tabs_with_ships,
         .body = print_ships});
    catalog.add(
        {.name = "print-fleet",
         .title = "Print ~Fleet...",
         .help = "Opens the list on a shipyard's Fleet tab and a play sheet for each of its ships, "
                 "or for each on the "
                 "game table, ready to print. In a roster, the list.",
         .section = Section::picture,
         .works_on = {Tab::own, Tab::bin, Tab::game_table, Tab::ssd, Tab::roster, Tab::shipyard},
         .counterpart = "print-ship",
         .body = print_fleet});
}

} // namespace starwright::workbook
