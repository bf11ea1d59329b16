// The command that takes the designer's ship to the grid.

#include "grid/design/designer.hpp"
#include "sheet/commands/board.hpp"
#include "sheet/commands/families.hpp"
#include "sheet/commands/icons.hpp"
#include "sheet/wishes.hpp"
#include "words/wishes.hpp"

namespace starwright::sheet {
namespace {

/// The selection stands in for whichever of Wishes and Ship the workbook lacks.
void draw_design(Host& host) {
    const std::optional<Area> named = host.named("Wishes");
    const bool has_grid = host.named("Ship").has_value();
    if (!named && !has_grid) {
        throw InputError(words::no_wishes_in_reach());
    }
    const Board board = has_grid ? named_board(host) : board_to_change(host);
    const Input cells = host.read(named ? *named : host.selection());
    const std::optional<grid::Wishes> wishes =
        read_wishes(Range("wishes", cells).table(), board.rules.parts);
    if (!wishes) {
        throw InputError(named ? words::no_wishes() : words::no_wishes_in_reach());
    }
    auto found = grid::design(*wishes, board.rules);
    if (const auto* dilemma = std::get_if<grid::Dilemma>(&found)) {
        throw InputError(words::no_design(*dilemma));
    }
    grid::Submission design;
    design.ship = std::move(std::get<grid::Blueprint>(found).ship);
    draw_on(host, board, design, false);
}

} // namespace

void add_design_commands(Catalog& catalog) {
    catalog.add(Command{.name = "design",
                        .title = "~Design Ship",
                        .help = "Draws the best ship for the wishes on the Design tab in the grid, "
                                "in place of the ship there.",
                        .section = Section::shape,
                        .icon = icons::design,
                        .body = draw_design});
}

} // namespace starwright::sheet
