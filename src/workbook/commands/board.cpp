#include "workbook/commands/board.hpp"

#include "base/text.hpp"
#include "grid/rules/rules_reader.hpp"
#include "grid/text/layout.hpp"
#include "grid/text/notation.hpp"
#include "messages/command.hpp"
#include "report/grid_ship.hpp"
#include "workbook/contract.hpp"
#include "workbook/mend/repair.hpp"
#include "workbook/place.hpp"

namespace starwright::workbook {
namespace {

std::optional<Area> name_cell(Host& host, const Board& board) {
    const std::optional<Area> named = board.is_named ? host.named(names::ship_name) : std::nullopt;
    return named ? std::optional(named->part(0, 0)) : std::nullopt;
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
            throw Fault(msg::command::cells_in_the_way, drawing.width, drawing.height);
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

sheet::Input read_named(Host& host, std::string_view name) {
    const std::optional<Area> area = host.named(name);
    return area ? sheet::Input(host.read(*area)) : sheet::Input(sheet::Omitted{});
}

Table house_rules_table(Host& host) {
    const std::optional<Area> area = host.named(names::house_rules);
    Table rules = area ? host.read(*area) : Table(1, 1);
    sheet::check_size(rules, names::house_rules);
    return rules;
}

grid::Rules house_rules_of(Host& host) {
    return grid::read_rules(house_rules_table(host));
}

sheet::ShipArgument read_under_house_rules(Host& host, const sheet::Input& cells) {
    const sheet::Input rules = read_named(host, names::house_rules);
    return sheet::read_submission(sheet::Range("ship", cells),
                                  sheet::Optional(names::house_rules, rules));
}

Board board_in_front(Host& host) {
    return is_in_front(host, names::ship) ? named_board(host)
                                          : Board{host.selection(), house_rules_of(host), false};
}

Board board_to_change(Host& host) {
    Board board = board_in_front(host);
    if (board.is_named) {
        return board;
    }
    const Table cells = host.read(board.area);
    for (const auto& [row, column, cell] : cells.entries()) {
        if (!is_square(cell, board.rules)) {
            throw Fault(msg::command::not_a_part,
                        grid::Square{board.area.top + row + 1, board.area.left + column + 1}.name(),
                        cell_text(cell));
        }
    }
    return board;
}

bool is_square(const Cell& cell, const grid::Rules& rules) {
    return std::holds_alternative<std::string>(cell) &&
           grid::reads_as_square(cell_text(cell), rules.parts);
}

Board named_board(Host& host) {
    const std::optional<Area> area = host.named(names::ship);
    if (!area) {
        throw Fault(msg::command::no_ship_range);
    }
    return {*area, house_rules_of(host), true};
}

grid::Submission anything_on(Host& host, const Board& board) {
    grid::Submission ship = read_under_house_rules(host, host.read(board.area));
    if (const std::optional<Area> name = name_cell(host, board)) {
        ship.name = trim(cell_text(host.read(*name).at(0, 0)));
    }
    return ship;
}

grid::Submission ship_on(Host& host, const Board& board) {
    grid::Submission ship = drawing_on(host, board);
    require_readable(ship, board.rules);
    return ship;
}

void require_readable(const grid::Submission& ship, const grid::Rules& rules) {
    if (!ship.unreadable.empty()) {
        throw Fault(report::unreadable_squares(ship, rules));
    }
}

grid::Submission drawing_on(Host& host, const Board& board) {
    grid::Submission ship = anything_on(host, board);
    if (ship.is_blank()) {
        throw Fault(board.is_named ? msg::command::blank_grid : msg::command::blank_selection);
    }
    return ship;
}

Squares squares_on(Host& host, const Board& board) {
    const Table cells = host.read(board.area);
    sheet::check_size(cells, "ship");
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
    if (board.is_named && std::ranges::any_of(changes, [&](const auto& change) {
            return host.style_of(board.cells_of(grid::Box().with(change.first))) == "Default";
        })) {
        restore_formats_in(host, board.area);
    }
}

void change_squares(Host& host, const Board& board, const grid::Changes& changes) {
    const Squares before = squares_on(host, board);
    Squares after = before;
    for (const auto& [square, text] : changes) {
        after.erase(square);
        if (!text.empty()) {
            after[square] = text;
        }
    }
    rewrite(host, board, before, after);
}

void name_ship(Host& host, const Board& board, std::string_view name) {
    const std::optional<Area> cell = name_cell(host, board);
    if (cell && cell_text(host.read(*cell).at(0, 0)) != name) {
        write_cell(host, *cell, std::string(name));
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
        throw Fault(board.is_named ? msg::command::too_large_for_grid
                                   : msg::command::too_large_for_selection,
                    drawing.width, drawing.height, frame.width, frame.height);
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

grid::Submission read_where_it_lies(const Table& drawing, Area cells, grid::Rules rules) {
    if (rules.origin == grid::Square() && !sheet::is_text_of_a_ship(drawing, rules)) {
        rules.origin = {cells.top + 1, cells.left + 1};
    }
    return sheet::read_table(drawing, rules);
}

} // namespace starwright::workbook
