// The GRID functions that place a ship in the middle of a grid.

#include "base/join.hpp"
#include "grid/text/layout.hpp"
#include "messages/count.hpp"
#include "messages/part.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/ship_argument.hpp"
#include "sheet/views/shapes.hpp"

namespace starwright::sheet {
namespace {

constexpr ArgumentHelp columns_help{"columns", "The grid's width: 20 unless given."};
constexpr ArgumentHelp rows_help{"rows", "The grid's height: 20 unless given."};

/// Labels row 0 and column 0 with the ship's own names for its squares, as far as those go.
void add_labels(grid::Layout& layout, const grid::Ship& ship, grid::Box board) {
    grid::Square first = ship.compartments().front().square;
    if (!ship.wings().empty()) {
        first = std::min(first, *std::ranges::min_element(ship.wings()));
    }
    const grid::Square placed = layout.begin()->first;
    for (int column = 1; column <= board.right(); ++column) {
        const int own = column - placed.column + first.column;
        if (own >= 1 && own <= grid::last_square.column) {
            layout[{0, column}] = grid::column_name(own);
        }
    }
    for (int row = 1; row <= board.bottom(); ++row) {
        const int own = row - placed.row + first.row;
        if (own >= 1 && own <= grid::last_square.row) {
            layout[{row, 0}] = cat(own);
        }
    }
}

template <bool Labelled>
Result centre(const Range& ship, const Optional& columns, const Optional& rows,
              const Optional& rules) {
    const ShipArgument given = read_ship(ship, rules);
    const std::int64_t width = columns.whole_or(grid::game_grid_side, 1);
    const std::int64_t height = rows.whole_or(grid::game_grid_side, 1);
    constexpr int margin = Labelled ? 1 : 0;
    Table blank = result_table(height + margin, width + margin);
    if (given.is_blank()) {
        return blank;
    }
    const grid::Box board{1 - margin, 1 - margin, blank.rows(), blank.columns()};
    std::optional<grid::Layout> layout = grid::centred(given.ship, board.right(), board.bottom());
    if (!layout) {
        return NoAnswer{say(msg::part::will_not_fit, given.ship.drawing().width,
                            given.ship.drawing().height, counted(width, msg::count::columns),
                            counted(height, msg::count::rows))};
    }
    if (Labelled) {
        add_labels(*layout, given.ship, board);
    }
    return grid_table(board, *layout, "");
}

} // namespace

void add_board_functions(Catalog& catalog) {
    catalog.add(
        "GRID_CENTER",
        "The ship in the middle of a grid, as the game master places it. #N/A if it won't fit. An "
        "array: enter it with Ctrl+Shift+Enter.",
        {R"(INDEX(GRID_CENTER(". WP^ . / RE BR BA / TH . TH");10;10))", "BR"},
        {ship_help, columns_help, rows_help, grid_rules_help}, centre<false>);

    catalog.add("GRID_BOARD",
                "For the workbooks: as GRID_CENTER, with a row above and a column to the left that "
                "give each square its own name, the one that hits and findings use.",
                {R"(INDEX(GRID_BOARD(". WP^ . / RE BR BA / TH . TH");1;11))", "B"},
                {ship_help, columns_help, rows_help, grid_rules_help}, centre<true>);
}

} // namespace starwright::sheet
