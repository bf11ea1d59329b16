// The panel beside the wishes: what they would make of the drawing on the grid, and a new design.

#include "workbook/panel/panel.hpp"

#include "base/join.hpp"
#include "grid/model/stats.hpp"
#include "messages/drawing.hpp"
#include "messages/sidebar.hpp"
#include "picture/card_scene.hpp"
#include "report/grid_ship.hpp"
#include "workbook/commands/finishing.hpp"

namespace starwright::workbook {
namespace {

void add_preview(Panel& panel, const Finishing& finishing) {
    picture::DeckPlan plan = picture::plan_of(finishing.ship, {}, {});
    for (picture::Tile& tile : plan.tiles) {
        if (finishing.is_new(tile.square)) {
            tile.ring = picture::colours::fresh;
        }
    }
    const picture::Picture shown = picture::thumbnail_of(plan, std::nullopt).picture;
    panel.rows.emplace_back(
        PictureRow{shown.drawing.markup(), shown.width, shown.height, say(msg::sidebar::finished)});
    panel.add_text(
        report::headline_stats(grid::stats_of(finishing.ship.ship, finishing.board.rules)),
        finishing.proved ? TextStyle::good : TextStyle::warning);
    const std::int64_t variant = finishing.wishes.variant;
    const std::string help = say(msg::sidebar::layout_help);
    panel.rows.emplace_back(
        ButtonRow{{{say(msg::sidebar::layout_before),
                    cat("variant=", std::max<std::int64_t>(variant - 1, 0)), help},
                   {say(msg::sidebar::layout_after), "variant", help}},
                  2});
    panel.add_commands({"finish"}, 1);
    panel.add_text(finishing.summary(msg::drawing::would_finish));
}

} // namespace

void add_finishing(Panel& panel, Host& host) {
    if (!host.named(names::ship) || squares_on(host, named_board(host)).empty()) {
        return;
    }
    panel.title = say(msg::sidebar::finish_title);
    panel.add_text(say(msg::sidebar::finished), TextStyle::heading);
    try {
        add_preview(panel, finishing_of(host));
    } catch (const Fault& fault) {
        panel.add_text(fault.reason(), TextStyle::error);
        const Board board = named_board(host);
        add_grid_ship(panel, anything_on(host, board),
                      board.rules); // The reason names its squares.
    }
    panel.add_commands({"take-wishes"}, 1);
    panel.add_text(say(msg::sidebar::afresh), TextStyle::heading);
}

} // namespace starwright::workbook
