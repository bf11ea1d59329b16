// The commands that rearrange a drawing. They keep each square as it was typed.

#include "sheet/commands/board.hpp"
#include "sheet/commands/families.hpp"
#include "sheet/commands/icons.hpp"
#include "words/commands.hpp"

#include <algorithm>
#include <set>

namespace starwright::sheet {
namespace {

using grid::Facing;

/// In a user's own sheet the selection is what moves, and the sheet is the grid: its squares have
/// the cells' own names.
Board room_to_move(Host& host, Area selection) {
    Board board = board_to_change(host);
    if (!board.is_named) {
        board.area.top = std::max(selection.top - 1, 0);
        board.area.left = std::max(selection.left - 1, 0);
        board.area.height = selection.bottom() + 2 - board.area.top;
        board.area.width = selection.right() + 2 - board.area.left;
        board.rules.origin = {board.area.top + 1, board.area.left + 1};
    }
    return board;
}

/// One step, so far as it stays within `bounds`. Whole rows and columns stay whole.
void move_selection(Host& host, Area selected, Facing way, Area bounds) {
    const grid::Square step = grid::Square{0, 0}.next(way);
    Area next =
        selected
            .part(is_endless(selected.height) ? 0 : step.row,
                  is_endless(selected.width) ? 0 : step.column, selected.height, selected.width)
            .overlap(bounds);
    next = next.overlap({next.sheet, 0, 0, next.bottom() + 1, next.right() + 1});
    if (next.height > 0 && next.width > 0) {
        host.select(next);
    }
}

template <Facing Way>
void move_parts(Host& host) {
    const Area selection = host.selection();
    const Board board = room_to_move(host, selection);
    const Squares before = squares_on(host, board);
    const Area selected = selection.overlap(board.area);
    const auto is_selected = [box = board.squares_of(selected)](const auto& entry) {
        return box.contains(entry.first);
    };
    const bool whole_ship = std::ranges::none_of(before, is_selected);
    if (whole_ship && (before.empty() || !board.is_named)) {
        throw InputError(board.is_named ? words::blank_grid() : words::blank_selection());
    }

    Squares moving;
    Squares after;
    for (const auto& entry : before) {
        (whole_ship || is_selected(entry) ? moving : after).insert(entry);
    }
    for (const auto& [square, cell] : moving) {
        const grid::Square target = square.next(Way);
        if (!board.frame().contains(target)) {
            throw InputError(board.is_named ? words::would_leave_grid(square, Way)
                                            : words::off_the_sheet());
        }
        if (const auto [there, is_free] = after.try_emplace(target, cell); !is_free) {
            throw InputError(board.is_named || is_square(there->second, board.rules)
                                 ? words::would_land_on(square, target)
                                 : words::would_cover(target, cell_text(there->second)));
        }
    }
    rewrite(host, board, before, after);

    // An empty selection moves too, or the ship would slide under it.
    const Area around = board.area.part(-1, -1, board.area.height + 2, board.area.width + 2);
    move_selection(host, selected, Way, whole_ship ? around : board.area);
}

void centre_ship(Host& host) {
    const Board board = board_to_change(host);
    if (is_endless(board.area.height) && is_endless(board.area.width)) {
        throw InputError(words::too_much_to_centre_in());
    }
    const grid::Submission drawn = drawing_on(host, board);
    const Squares before = squares_on(host, board);
    grid::Box drawing;
    grid::Box extent;
    for (const auto& [square, cell] : before) {
        drawing = drawing.with(square);
        extent = drawn.ship.has_wing(square) ? extent : extent.with(square);
    }
    grid::Shift shift =
        grid::shift_to_centre(extent, drawing, board.frame()).value_or(grid::Shift{});
    shift.south = is_endless(board.area.height) ? 0 : shift.south;
    shift.east = is_endless(board.area.width) ? 0 : shift.east;
    Squares after;
    for (const auto& [square, cell] : before) {
        after[shift.of(square)] = cell;
    }
    rewrite(host, board, before, after);
}

grid::Axis mirror_line(Host& host, const Board& board, const grid::Ship& ship) {
    const grid::Box selected = board.squares_of(host.selection().overlap(board.area));
    if (!selected.empty() && !is_endless(selected.width) &&
        (selected.width > 1 || selected.height > 1)) {
        return {selected.left + selected.right()};
    }
    std::set<int> columns;
    for (const grid::Compartment& compartment : ship.compartments()) {
        if (compartment.is(grid::Kind::bridge)) {
            columns.insert(compartment.square.column);
        }
    }
    if (columns.size() != 1) {
        throw InputError(words::no_mirror_line());
    }
    return {2 * *columns.begin()};
}

void mirror_ship(Host& host) {
    const Board board = board_to_change(host);
    const grid::Ship ship = ship_on(host, board).ship;
    const grid::Axis axis = mirror_line(host, board, ship);
    const Squares before = squares_on(host, board);
    Squares after = before;
    for (const auto& [square, text] : grid::missing_twins(ship, axis)) {
        if (!board.frame().contains(square)) {
            throw InputError(words::twin_off_grid(axis.twin(square)));
        }
        after[square] = text;
    }
    rewrite(host, board, before, after);
}

} // namespace

void add_edit_commands(Catalog& catalog) {
    catalog.add(Command{.name = "move-north",
                        .title = "Move ~North",
                        .help = "Moves the selected parts one square north, and the selection with "
                                "them. With no part selected, it moves the whole ship.",
                        .section = Section::move,
                        .icon = icons::move_north,
                        .key = "Ctrl+Alt+Shift+R",
                        .body = move_parts<Facing::north>});
    catalog.add(Command{.name = "move-south",
                        .title = "Move So~uth",
                        .help = "The same, to the south.",
                        .section = Section::move,
                        .icon = icons::move_south,
                        .key = "Ctrl+Alt+Shift+G",
                        .body = move_parts<Facing::south>});
    catalog.add(Command{.name = "move-west",
                        .title = "Move ~West",
                        .help = "The same, to the west.",
                        .section = Section::move,
                        .icon = icons::move_west,
                        .key = "Ctrl+Alt+Shift+F",
                        .body = move_parts<Facing::west>});
    catalog.add(Command{.name = "move-east",
                        .title = "Move ~East",
                        .help = "The same, to the east.",
                        .section = Section::move,
                        .icon = icons::move_east,
                        .key = "Ctrl+Alt+Shift+H",
                        .body = move_parts<Facing::east>});

    catalog.add(Command{.name = "centre",
                        .title = "Cen~tre Ship",
                        .help = "Centres the ship on the grid.",
                        .section = Section::shape,
                        .icon = icons::centre,
                        .body = centre_ship});
    catalog.add(Command{
        .name = "mirror",
        .title = "~Mirror Ship",
        .help = "Gives a mirrored twin to each part that has none. A bridge's twin is hull. The "
                "line runs through the bridge, or the middle of a selection of several cells.",
        .section = Section::shape,
        .icon = icons::mirror,
        .key = "Ctrl+Alt+Shift+M",
        .body = mirror_ship});
}

} // namespace starwright::sheet
