// The panel beside a grid: parts and tools, the ship, its findings, and advice.

#include "workbook/panel/panel.hpp"

#include "base/join.hpp"
#include "grid/advice/fix.hpp"
#include "grid/model/part_names.hpp"
#include "grid/model/placement.hpp"
#include "grid/rules/legality.hpp"
#include "grid/text/notation.hpp"
#include "messages/advice.hpp"
#include "messages/card.hpp"
#include "messages/finding.hpp"
#include "messages/receipt.hpp"
#include "messages/sidebar.hpp"
#include "picture/card_scene.hpp"
#include "picture/icons.hpp"
#include "report/grid_ship.hpp"
#include "workbook/command.hpp"
#include "workbook/commands/board.hpp"
#include "workbook/panel/icons.hpp"

namespace starwright::workbook {
namespace {

std::string as_icon(const picture::Drawing& tile) {
    picture::Drawing icon;
    icon.place(tile, {12, 12}, 24 / picture::icon_size);
    return icon.markup();
}

ButtonRow palette(const grid::Parts& parts) {
    constexpr std::size_t most_parts = 9 + 24;
    ButtonRow row{{}, 3};
    for (const grid::Part& part : parts.all()) {
        picture::Tile tile{{}, part.kind};
        tile.facing = part.kind == grid::Kind::thruster ? grid::Facing::south : grid::Facing::north;
        const std::string label =
            part.is_built_in() || !part.name.empty() ? grid::title(part) : part.code;
        if (row.buttons.size() < most_parts) {
            row.buttons.push_back(
                {label, cat("put=", part.code),
                 say(msg::sidebar::part_help, part.code, report::explain_part(part)),
                 as_icon(picture::body_of(tile))});
        }
    }
    row.buttons.push_back({say(msg::sidebar::wing), cat("put=", grid::wing_mark),
                           say(msg::sidebar::wing_help), as_icon(picture::shield_wing())});
    row.buttons.push_back({say(msg::sidebar::erase), "put=.", say(msg::sidebar::erase_help),
                           std::string(icons::erase)});
    row.buttons.emplace_back(button_for("rotate")).icon = icons::rotate;
    return row;
}

ButtonRow tools(Tab tab) {
    ButtonRow row{{}, 8};
    for (const auto& [command, icon] : {std::pair("move-west", icons::move_west),
                                        {"move-north", icons::move_north},
                                        {"move-south", icons::move_south},
                                        {"move-east", icons::move_east},
                                        {"centre", icons::centre},
                                        {"mirror", icons::mirror},
                                        {"insert-row", icons::insert_row},
                                        {"delete-row", icons::delete_row}}) {
        if (const Button button = button_for(command);
            command_catalog().find(command)->works_on.has(tab)) {
            row.buttons.push_back({"", command,
                                   say(msg::sidebar::tool_help, button.label, button.help),
                                   std::string(icon)});
        }
    }
    return row;
}

/// Only the range Ship has room round the ship, so only there can a fix be made.
void add_findings_to_mend(Panel& panel, const grid::Submission& ship, const Board& board) {
    constexpr std::size_t most_shown = 6;
    const std::vector<grid::Finding> findings = grid::inspect(ship, board.rules);
    for (std::size_t at = 0; at < std::min(findings.size(), most_shown); ++at) {
        std::vector<Button> buttons;
        std::string text = report::message(findings[at], ship, board.rules);
        if (board.is_named && !findings[at].squares.empty()) {
            buttons.push_back(
                {say(msg::sidebar::show), cat("show=", at + 1), say(msg::sidebar::show_help)});
        }
        if (const grid::Changes fix =
                board.is_named ? grid::fix_for(findings[at], ship, board.rules) : grid::Changes();
            !fix.empty()) {
            const grid::Stats after =
                grid::stats_of(grid::changed_ship(ship.ship, fix, board.rules.parts), board.rules);
            const std::string promise = report::changes_promised(fix, board.rules.parts);
            text = paragraph({text, promise});
            buttons.push_back(
                {say(msg::sidebar::fix), cat("fix=", at + 1),
                 paragraph(
                     {promise, ship.unreadable.size() > 1 ? "" : report::headline_stats(after)})});
        }
        panel.add_text(text, TextStyle::plain, buttons);
    }
    if (findings.size() > most_shown) {
        panel.add_text(counted(findings.size() - most_shown, msg::card::more_findings),
                       TextStyle::note);
    }
}

void add_advice(Panel& panel, const grid::Ship& ship, const Board& board) {
    const grid::Advice advice = grid::advise(ship, board.rules);
    panel.add_text(say(msg::sidebar::advice), TextStyle::heading);
    for (std::size_t at = 0; const grid::Suggestion& suggestion : advice.suggestions) {
        const Button apply{say(msg::sidebar::apply), cat("apply=", ++at),
                           say(msg::sidebar::apply_help)};
        panel.add_text(say(msg::receipt::changed, capitalised(report::suggestion_text(suggestion))),
                       TextStyle::plain,
                       board.is_named ? std::vector{apply} : std::vector<Button>());
    }
    if (advice.suggestions.empty()) {
        panel.add_text(say(advice.movement == board.rules.cap ? msg::advice::at_the_cap
                                                              : msg::advice::no_suggestion));
    }
    panel.add_text(advice.room.value_or(0) > 0 ? report::room_text(advice, ship, board.rules) : "");
}

} // namespace

void add_grid_ship(Panel& panel, const grid::Submission& ship, const grid::Rules& rules,
                   std::optional<Area> cells) {
    const std::vector<grid::Finding> findings = grid::inspect(ship, rules);
    const bool has_line = cells && ship.ship.size() > 0;
    const picture::Thumbnail shown = picture::thumbnail_of(
        picture::plan_of(ship, findings, {}),
        has_line ? std::optional(grid::drawing_axis(ship.ship)) : std::nullopt);
    PictureRow row{shown.picture.drawing.markup(), shown.picture.width, shown.picture.height,
                   say(msg::sidebar::picture)};
    const grid::Box frame = ship.ship.frame();
    for (int index = 0; cells && index < std::min(shown.squares.height * shown.squares.width,
                                                  grid::most_compartments);
         ++index) {
        const int down = index / shown.squares.width;
        const int across = index % shown.squares.width;
        if (const grid::Square square{shown.squares.top + down, shown.squares.left + across};
            frame.contains(square)) {
            const grid::Square cell{cells->top + square.row - frame.top + 1,
                                    cells->left + square.column - frame.left + 1};
            row.hot_spots.push_back({shown.place_of(square), cat("show=", cell.name())});
        }
    }
    panel.rows.emplace_back(std::move(row));
    const TextStyle worst = findings.empty() ? TextStyle::good
                                             : (findings.front().severity == grid::Severity::error
                                                    ? TextStyle::error
                                                    : TextStyle::warning);
    panel.add_text(paragraph({say(msg::finding::verdict, report::short_verdict(findings)),
                              ship.unreadable.empty()
                                  ? report::headline_stats(grid::stats_of(ship.ship, rules))
                                  : ""}),
                   worst);
}

Panel grid_panel(Host& host, const Place& place) {
    const Board board = board_in_front(host);
    grid::Submission ship = anything_on(host, board);
    if (!board.is_named) {
        ship = read_where_it_lies(host.read(board.area), board.area, board.rules);
    }
    Panel panel{say(ship.is_blank() ? msg::sidebar::how_to_begin : msg::sidebar::how_to_draw)};
    panel.rows = {palette(board.rules.parts), tools(place.tab)};
    if (board.is_named) {
        panel.rows.emplace_back(ButtonRow{{{say(msg::sidebar::symmetry), "symmetry",
                                            button_for("symmetry").help, "", host.has_symmetry()}},
                                          1});
    }
    if (ship.is_blank()) {
        panel.add_commands({"paste-ship"}, 1);
        return panel;
    }
    add_grid_ship(panel, ship, board.rules,
                  board.is_named ? std::optional(board.area) : std::nullopt);
    if (const std::optional<Area> wishes =
            board.is_named ? host.named(names::wishes) : std::nullopt) {
        panel.rows.emplace_back(ButtonRow{
            {{say(msg::sidebar::finish), show_command(host, wishes->part(0, wishes->width - 1)),
              say(msg::sidebar::finish_help)}},
            1});
    }
    add_findings_to_mend(panel, ship, board);
    if (board.is_named && ship.unreadable.empty() && grid::is_off_centre(ship.ship)) {
        panel.add_text(say(msg::sidebar::off_centre), TextStyle::note,
                       {{say(msg::sidebar::centre), "centre", button_for("centre").help}});
    }
    panel.add_commands({"copy-post", "copy-picture", "paste-ship",
                        host.named(names::bin_ships) ? "bin-save" : "print-ship"},
                       2);
    if (ship.unreadable.empty() && ship.ship.wrecks() == 0 &&
        grid::count_errors(grid::inspect(ship, board.rules)) == 0) {
        add_advice(panel, ship.ship, board);
    }
    return panel;
}

} // namespace starwright::workbook
