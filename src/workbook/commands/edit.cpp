// The commands that rearrange a drawing. They keep each square as it was typed.

#include "base/phrase.hpp"
#include "grid/text/layout.hpp"
#include "messages/command.hpp"
#include "messages/receipt.hpp"
#include "workbook/commands/board.hpp"
#include "workbook/commands/families.hpp"
#include "workbook/yard/tidy.hpp"

#include <algorithm>
#include <set>

namespace starwright::workbook {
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
    if (!next.empty()) {
        host.select(next);
    }
}

/// The last of the moving parts that stand in a line behind this one. Its square is left empty.
grid::Square tail_of_run(const Squares& moving, grid::Square head, Facing way) {
    const Facing back =
        grid::facings.at((static_cast<std::size_t>(way) + 2) % grid::facings.size());
    while (moving.contains(head.next(back))) {
        head = head.next(back);
    }
    return head;
}

template <Facing Way>
std::string move_parts(const Invocation& call) {
    Host& host = call.host;
    const Area selection = host.selection();
    const Board board = room_to_move(host, selection);
    const Squares before = squares_on(host, board);
    const Area selected = selection.overlap(board.area);
    const auto is_selected = [box = board.squares_of(selected)](const auto& entry) {
        return box.contains(entry.first);
    };
    const bool whole_ship = std::ranges::none_of(before, is_selected);
    if (whole_ship && (before.empty() || !board.is_named)) {
        throw Fault(board.is_named ? msg::command::blank_grid : msg::command::blank_selection);
    }

    Squares moving;
    Squares after;
    for (const auto& entry : before) {
        (whole_ship || is_selected(entry) ? moving : after).insert(entry);
    }
    Squares displaced;
    for (const auto& [square, cell] : moving) {
        const grid::Square target = square.next(Way);
        if (!board.frame().contains(target)) {
            throw board.is_named
                ? Fault(msg::command::would_leave_grid, square.name(), grid::facing_name(Way))
                : Fault(msg::command::off_the_sheet);
        }
        if (const auto there = after.find(target); there != after.end()) {
            if (!board.is_named && !is_square(there->second, board.rules)) {
                throw Fault(msg::command::would_cover, target.name(), cell_text(there->second));
            }
            displaced[tail_of_run(moving, square, Way)] = there->second;
        }
        after[target] = cell;
    }
    after.insert(displaced.begin(), displaced.end());
    rewrite(host, board, before, after);

    // An empty selection moves too, or the ship would slide under it.
    const Area around = board.area.part(-1, -1, board.area.height + 2, board.area.width + 2);
    move_selection(host, selected, Way, whole_ship ? around : board.area);
    if (moving.size() == before.size()) {
        return say(msg::receipt::moved_ship, grid::facing_name(Way));
    }
    return paragraph(
        {say(msg::receipt::moved.for_count(moving.size()), moving.size(), grid::facing_name(Way)),
         displaced.empty() ? "" : counted(displaced.size(), msg::receipt::swapped)});
}

template <Facing Way>
std::string move_sideways(const Invocation& call) {
    return call.place.tab == Tab::shipyard ? move_ships(call, Way == Facing::east)
                                           : move_parts<Way>(call);
}

std::string centre_ship(const Invocation& call) {
    Host& host = call.host;
    const Board board = board_to_change(host);
    if (is_endless(board.area.height) && is_endless(board.area.width)) {
        throw Fault(msg::command::too_much_to_centre_in);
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
    return say(after == before ? msg::receipt::was_centred : msg::receipt::centred);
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
        throw Fault(msg::command::no_mirror_line);
    }
    return {2 * *columns.begin()};
}

std::string mirror_ship(const Invocation& call) {
    Host& host = call.host;
    const Board board = board_to_change(host);
    const grid::Ship ship = ship_on(host, board).ship;
    const grid::Axis axis = mirror_line(host, board, ship);
    const Squares before = squares_on(host, board);
    Squares after = before;
    for (const auto& [square, text] : grid::missing_twins(ship, axis)) {
        if (!board.frame().contains(square)) {
            throw Fault(msg::command::twin_off_grid, axis.twin(square).name());
        }
        after[square] = text;
    }
    rewrite(host, board, before, after);
    return after == before ? say(msg::receipt::was_mirrored)
                           : counted(after.size() - before.size(), msg::receipt::mirrored);
}

/// The selected rows of the grid. Refuses a selection that has none.
grid::Box rows_selected(Host& host, const Board& board) {
    const Area selection = host.selection();
    const Area rows =
        board.area.overlap({selection.sheet, selection.top, board.area.left, selection.height, 1});
    if (rows.empty()) {
        throw Fault(msg::command::select_a_square);
    }
    return board.squares_of(rows);
}

/// The stern moves south to make room, or where it is at the edge, the bow moves north.
std::string insert_row(const Invocation& call) {
    if (call.place.tab == Tab::shipyard) {
        return insert_system(call);
    }
    if (!call.argument.empty()) {
        throw Fault(msg::command::no_such_argument, "insert-row", call.argument);
    }
    const Board board = named_board(call.host);
    const int row = rows_selected(call.host, board).top;
    const Squares before = squares_on(call.host, board);
    if (before.empty() || row <= before.begin()->first.row || row > before.rbegin()->first.row) {
        throw Fault(msg::command::row_is_not_inside);
    }
    const bool bow_moves = before.rbegin()->first.row == board.frame().bottom();
    if (bow_moves && before.begin()->first.row == board.frame().top) {
        throw Fault(msg::command::no_room_for_a_row);
    }
    Squares after;
    for (const auto& [square, cell] : before) {
        after[grid::Shift{(square.row >= row ? 1 : 0) - (bow_moves ? 1 : 0)}.of(square)] = cell;
    }
    rewrite(call.host, board, before, after);
    return say(msg::receipt::row_inserted, row - (bow_moves ? 1 : 0));
}

std::string delete_rows(const Invocation& call) {
    const Board board = named_board(call.host);
    const grid::Box rows = rows_selected(call.host, board);
    const Squares before = squares_on(call.host, board);
    if (rows.height == board.area.height) {
        throw Fault(msg::command::every_row_selected);
    }
    if (before.empty() || rows.bottom() < before.begin()->first.row ||
        rows.top > before.rbegin()->first.row) {
        throw Fault(msg::command::row_is_not_inside);
    }
    Squares after;
    for (const auto& [square, cell] : before) {
        if (square.row < rows.top || square.row > rows.bottom()) {
            after[grid::Shift{square.row < rows.top ? 0 : -rows.height}.of(square)] = cell;
        }
    }
    rewrite(call.host, board, before, after);
    return counted(rows.height, msg::receipt::rows_deleted);
}

} // namespace

void add_edit_commands(CommandCatalog& catalog) {
    catalog.add(
        {.name = "insert-row",
         .title = "~Insert Row",
         .help =
             "Opens an empty row of the ship at the selection. In a shipyard, a row for a system.",
         .section = Section::parts,
         .works_on = {Tab::grid, Tab::shipyard},
         .takes = "SYSTEM",
         .body = insert_row});
    catalog.add({.name = "delete-row",
                 .title = "De~lete Row of Ship",
                 .help = "Takes out the selected rows of the ship, and closes the gap.",
                 .section = Section::parts,
                 .works_on = {Tab::grid},
                 .body = delete_rows});
    catalog.add({.name = "move-north",
                 .title = "Move ~North",
                 .help = "Moves the selected parts one square north. A part in the way changes "
                         "places with them. With no part selected, it moves the whole ship.",
                 .section = Section::move,
                 .works_on = {Tab::grid, Tab::own},
                 .key = "Ctrl+Alt+Shift+R",
                 .body = move_parts<Facing::north>});
    catalog.add({.name = "move-south",
                 .title = "Move So~uth",
                 .help = "Moves the selected parts, or the ship, one square south.",
                 .section = Section::move,
                 .works_on = {Tab::grid, Tab::own},
                 .key = "Ctrl+Alt+Shift+G",
                 .body = move_parts<Facing::south>});
    catalog.add({.name = "move-west",
                 .title = "Move ~West",
                 .help = "Moves the selected parts, or the ship, one square west. In a shipyard, "
                         "the selected ships.",
                 .section = Section::move,
                 .works_on = {Tab::grid, Tab::own, Tab::shipyard},
                 .key = "Ctrl+Alt+Shift+F",
                 .body = move_sideways<Facing::west>});
    catalog.add({.name = "move-east",
                 .title = "Move ~East",
                 .help = "Moves the selected parts, or the ship, one square east. In a shipyard, "
                         "the selected ships.",
                 .section = Section::move,
                 .works_on = {Tab::grid, Tab::own, Tab::shipyard},
                 .key = "Ctrl+Alt+Shift+H",
                 .body = move_sideways<Facing::east>});
    catalog.add({.name = "centre",
                 .title = "Cen~tre Ship",
                 .help = "Centres the ship on the grid.",
                 .section = Section::move,
                 .works_on = {Tab::grid, Tab::own},
                 .body = centre_ship});
    catalog.add(
        {.name = "mirror",
         .title = "~Mirror Ship",
         .help = "Gives a mirrored twin to each part that has none. A bridge's twin is hull. The "
                 "line runs through the bridge, or the middle of a selection of several cells.",
         .section = Section::move,
         .works_on = {Tab::grid, Tab::own},
         .key = "Ctrl+Alt+Shift+M",
         .body = mirror_ship});
}

} // namespace starwright::workbook
