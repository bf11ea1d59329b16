#include "sheet/commands/board.hpp"

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "grid/text/notation.hpp"
#include "sheet/grid_rules.hpp"
#include "sheet/mend/tab.hpp"
#include "words/commands.hpp"

namespace starwright::sheet {
namespace {

/// A build sheet of 0.2.0 has no Ship_name. It has "Name" in H1 and the name in K1, over Ship in
/// B3.
std::optional<Area> name_cell(Host& host, const Board& board) {
    if (!board.is_named) {
        return std::nullopt;
    }
    if (const std::optional<Area> named = host.named("Ship_name")) {
        return named->part(0, 0);
    }
    if (board.area.top >= 2 && host.read(board.area.part(-2, 6)).at(0, 0) == Cell("Name")) {
        return board.area.part(-2, 9);
    }
    return std::nullopt;
}

grid::Submission read_board(Host& host, const Board& board, ShipReader read) {
    grid::Submission ship = read_under_house_rules(host, host.read(board.area), read);
    if (ship.is_blank()) {
        throw InputError(board.is_named ? words::blank_grid() : words::blank_selection());
    }
    if (const std::optional<Area> name = name_cell(host, board)) {
        ship.name = trim(cell_text(host.read(*name).at(0, 0)));
    }
    return ship;
}

grid::Box box_around(const grid::Layout& layout) {
    grid::Box box;
    for (const auto& [square, text] : layout) {
        box = box.with(square);
    }
    return box;
}

/// One selected cell is the corner to paste at, as in any paste, so long as nothing is lost.
Board with_room(Host& host, Board board, grid::Box drawing) {
    if (!board.is_named && board.area == board.area.part(0, 0)) {
        board.area = board.area.part(0, 0, drawing.height, drawing.width);
        if (!squares_on(host, board).empty()) {
            throw InputError(words::cells_in_the_way(drawing));
        }
    }
    return board;
}

/// In whole rows or columns, a ship is drawn at their start.
grid::Box frame_in_sight(grid::Box frame, grid::Box drawing) {
    frame.height = is_endless(frame.height) ? drawing.height : frame.height;
    frame.width = is_endless(frame.width) ? drawing.width : frame.width;
    return frame;
}

} // namespace

Input read_named(Host& host, std::string_view name) {
    const std::optional<Area> area = host.named(name);
    return area ? Input(host.read(*area)) : Input(Omitted{});
}

grid::Rules house_rules_of(Host& host) {
    const Input rules = read_named(host, "House_rules");
    return read_grid_rules(Optional("House_rules", rules));
}

ShipArgument read_under_house_rules(Host& host, const Input& cells, ShipReader read) {
    const Input rules = read_named(host, "House_rules");
    return read(Range("ship", cells), Optional("House_rules", rules));
}

bool is_in_front(Host& host, std::string_view name) {
    const std::optional<Area> area = host.named(name);
    return area && area->sheet == host.active_sheet();
}

Board board_in_front(Host& host) {
    return is_in_front(host, "Ship") ? named_board(host)
                                     : Board{host.selection(), house_rules_of(host), false};
}

Board board_to_change(Host& host) {
    Board board = board_in_front(host);
    if (board.is_named) {
        return board;
    }
    // The Bridge of an SSD and a ship called Shield are spelled as parts are.
    if (holds_a_plan(host, board.area.sheet)) {
        throw InputError(words::no_grid_on_this_tab());
    }
    const Table cells = host.read(board.area);
    for (const auto& [row, column, cell] : cells.entries()) {
        if (!is_square(cell, board.rules)) {
            throw InputError(words::not_a_part(
                {board.area.top + row + 1, board.area.left + column + 1}, cell_text(cell)));
        }
    }
    return board;
}

bool is_square(const Cell& cell, const grid::Rules& rules) {
    return std::holds_alternative<std::string>(cell) &&
           grid::reads_as_square(cell_text(cell), rules.parts);
}

Board named_board(Host& host) {
    const std::optional<Area> area = host.named("Ship");
    if (!area) {
        throw InputError(words::no_ship_range());
    }
    return {*area, house_rules_of(host), true};
}

grid::Submission ship_on(Host& host, const Board& board) {
    return read_board(host, board, read_ship);
}

grid::Submission drawing_on(Host& host, const Board& board) {
    return read_board(host, board, read_submission);
}

Squares squares_on(Host& host, const Board& board) {
    const Table cells = host.read(board.area);
    check_size(cells, "ship");
    Squares squares;
    for (const Table::Entry& entry : cells.entries()) {
        const bool is_a_figure = !board.is_named && std::holds_alternative<double>(entry.cell);
        if (is_a_figure || !grid::is_empty_mark(cell_text(entry.cell))) {
            squares[{board.frame().top + entry.row, board.frame().left + entry.column}] =
                entry.cell;
        }
    }
    return squares;
}

void rewrite(Host& host, const Board& board, const Squares& before, const Squares& after) {
    Squares changes;
    for (const auto& [square, cell] : before) {
        if (!after.contains(square)) {
            changes[square] = "";
        }
    }
    for (const auto& [square, cell] : after) {
        if (const auto was = before.find(square); was == before.end() || was->second != cell) {
            changes[square] = cell;
        }
    }
    grid::Box box;
    for (const auto& [square, cell] : changes) {
        box = box.with(square);
    }
    if (box.empty()) {
        return;
    }
    // The squares that it spans and does not change keep their dots.
    const Area area = board.cells_of(box);
    Table cells = host.read(area);
    for (const auto& [square, cell] : changes) {
        cells.set(square.row - box.top, square.column - box.left, cell);
    }
    host.write(area, cells);
}

void name_ship(Host& host, const Board& board, std::string_view name) {
    const std::optional<Area> cell = name_cell(host, board);
    if (cell && cell_text(host.read(*cell).at(0, 0)) != name) {
        Table named(1, 1);
        named.set(0, 0, std::string(name));
        host.write(*cell, named);
    }
}

void draw_on(Host& host, const Board& board, const grid::Submission& ship, bool keep_squares) {
    grid::Layout layout = grid::lay_out(ship.ship);
    grid::Box extent = ship.ship.extent();
    for (const grid::UnreadableSquare& typed : ship.unreadable) {
        layout[typed.square] = typed.typed;
        extent = extent.with(typed.square);
    }
    const grid::Box drawing = box_around(layout);
    const Board target = with_room(host, board, drawing);
    const grid::Box frame = target.frame();
    const bool stays = keep_squares && frame.contains({drawing.top, drawing.left}) &&
                       frame.contains({drawing.bottom(), drawing.right()});
    const std::optional<grid::Shift> shift =
        stays ? grid::Shift{}
              : grid::shift_to_centre(extent, drawing, frame_in_sight(frame, drawing));
    if (!shift) {
        throw InputError(words::too_large_for(drawing, frame, !board.is_named));
    }
    Squares after;
    for (const auto& [square, text] : layout) {
        after[shift->of(square)] = text;
    }
    rewrite(host, target, squares_on(host, target), after);
    name_ship(host, target, ship.name);

    if (!board.is_named) {
        host.select(target.area);
        return;
    }
    host.set_property(bin_row_property, "");
    if (board.area.sheet != host.active_sheet()) {
        host.select(board.area.part(0, 0));
    }
}

} // namespace starwright::sheet
