// The commands that show and explain. None changes a document.

#include "workbook/commands/families.hpp"

#include "grid/rules/legality.hpp"
#include "input/number.hpp"
#include "messages/command.hpp"
#include "messages/receipt.hpp"
#include "messages/why.hpp"
#include "workbook/commands/board.hpp"
#include "workbook/formula/references.hpp"
#include "workbook/panel/panel.hpp"

namespace starwright::workbook {
namespace {

Area cell_to_show(const Invocation& call) {
    if (const std::optional<std::int64_t> number = input::plain_whole(call.argument)) {
        const Board board = board_in_front(call.host);
        const std::vector<grid::Finding> findings =
            grid::inspect(drawing_on(call.host, board), board.rules);
        if (*number < 1 || *number > std::ssize(findings) ||
            findings[static_cast<std::size_t>(*number - 1)].squares.empty()) {
            throw Fault(msg::command::no_such_finding.for_count(findings.size()), findings.size(),
                        call.argument);
        }
        return board.cells_of(
            grid::Box().with(findings[static_cast<std::size_t>(*number - 1)].squares.front()));
    }
    std::string_view rest = call.argument;
    const std::optional<CellReference> reference = take_reference(rest);
    const std::optional<Area> cells =
        reference && rest.empty() ? cells_at(call.host, *reference, call.host.active_sheet())
                                  : std::nullopt;
    if (!cells) {
        throw Fault(msg::command::no_such_cell, call.argument);
    }
    return *cells;
}

std::string show_cell(const Invocation& call) {
    const Area cell = cell_to_show(call);
    call.host.select(cell);
    const std::optional<Area> grid = call.host.named(names::ship);
    const bool is_square = grid && grid->sheet == cell.sheet && grid->contains(cell.top, cell.left);
    const Board board = is_square ? named_board(call.host) : Board{{}, {}, false};
    const grid::Box box = board.squares_of(cell);
    return say(msg::receipt::shown, grid::Square{box.top, box.left}.name());
}

std::string explain(const Invocation& call) {
    const Panel panel = panel_at(call.host, call.place);
    call.host.tell(panel.is_about_the_selection ? text_of(panel)
                                                : say(msg::why::nothing_to_explain));
    return say(msg::receipt::explained);
}

std::string show_sidebar(const Invocation& call) {
    call.host.show_sidebar();
    return say(msg::receipt::sidebar);
}

} // namespace

void add_sidebar_commands(CommandCatalog& catalog) {
    catalog.add({.name = "sidebar",
                 .title = "~Sidebar",
                 .help = "Shows the sidebar: parts to draw with, findings and advice, and the "
                         "working of any formula of ours.",
                 .section = Section::tools,
                 .works_on = any_workbook,
                 .body = show_sidebar});
    catalog.add({.name = "explain",
                 .title = "~Explain This Cell",
                 .help = "Gives the sidebar's text for the selection, as a message: the working, "
                         "or the reason for an error.",
                 .section = Section::help,
                 .works_on = any_workbook,
                 .body = explain});
    catalog.add({.name = "show",
                 .title = "Show",
                 .help = "Selects a cell by its address, or the square of the finding of this "
                         "number. It is the sidebar's Show, and is not in the menu.",
                 .section = Section::none,
                 .works_on = any_workbook,
                 .takes = "B3 or N",
                 .body = show_cell});
}

} // namespace starwright::workbook
