// The commands that put parts on squares.

#include "workbook/commands/families.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "grid/model/part_names.hpp"
#include "grid/text/notation.hpp"
#include "messages/command.hpp"
#include "messages/receipt.hpp"
#include "messages/sidebar.hpp"
#include "report/grid_ship.hpp"
#include "workbook/commands/board.hpp"

namespace starwright::workbook {
namespace {

/// In reading order.
std::vector<grid::Square> squares_selected(Host& host, const Board& board) {
    const grid::Box box = board.squares_of(host.selection().overlap(board.area));
    if (box.empty()) {
        throw Fault(msg::command::select_a_square);
    }
    std::vector<grid::Square> squares;
    for (int row = box.top; row <= box.bottom(); ++row) {
        for (int column = box.left; column <= box.right(); ++column) {
            squares.push_back({row, column});
        }
    }
    return squares;
}

Board board_to_draw_on(const Invocation& call) {
    const Area selection = call.host.selection();
    if (is_endless(selection.height) || is_endless(selection.width)) {
        throw Fault(msg::command::whole_lines);
    }
    if (call.place.tab == Tab::own &&
        selection.height * selection.width > grid::most_compartments) {
        throw Fault(msg::command::too_many_squares);
    }
    return board_to_change(call.host);
}

/// With symmetry on, the twins change too. A first part sets the line, so it has no twin. In a
/// sheet of the player's own, the selection is all the ship that is known, so nothing is mirrored.
grid::Changes as_drawn(Host& host, const Board& board, const grid::Ship& ship,
                       grid::Changes changes) {
    if (!board.is_named || ship.size() == 0 || !host.has_symmetry()) {
        return changes;
    }
    const grid::Axis axis = grid::drawing_axis(ship);
    changes = grid::with_twins(ship, std::move(changes), axis, board.rules.parts);
    std::erase_if(changes, [&](const auto& change) {
        return change.second.empty() && !board.frame().contains(change.first);
    });
    for (const auto& [square, text] : changes) {
        if (!board.frame().contains(square)) {
            throw Fault(msg::command::twin_has_no_square, axis.twin(square).name());
        }
    }
    return changes;
}

std::string put_part(const Invocation& call) {
    const Board board = board_to_draw_on(call);
    const grid::Parts& parts = board.rules.parts;
    if (call.argument.empty()) {
        throw Fault(msg::command::which_part);
    }
    if (!grid::reads_as_square(call.argument, parts)) {
        throw Fault(msg::command::no_such_part, call.argument, parts.nearest(call.argument).code);
    }
    const std::optional<grid::Compartment> part = grid::read_compartment(call.argument, parts);
    const grid::Ship ship = anything_on(call.host, board).ship;
    grid::Changes changes;
    for (const grid::Square square : squares_selected(call.host, board)) {
        changes[square] = part ? grid::spell(*part)
                               : cat(grid::is_empty_mark(call.argument) ? "" : grid::wing_mark);
    }
    if (part && !part->marked && part->part.has_facing()) {
        const grid::Ship drawn =
            grid::changed_ship(ship, as_drawn(call.host, board, ship, changes), parts);
        for (auto& [square, text] : changes) {
            text = grid::spell({square, part->part,
                                grid::sensible_facing(drawn, part->part, square), part->destroyed});
        }
    }
    changes = as_drawn(call.host, board, ship, std::move(changes));
    change_squares(call.host, board, changes);
    return report::changes_made(changes, parts);
}

std::string rotate_parts(const Invocation& call) {
    const Board board = board_to_draw_on(call);
    const grid::Ship ship = anything_on(call.host, board).ship;
    grid::Changes changes;
    for (const grid::Square square : squares_selected(call.host, board)) {
        if (const grid::Compartment* part = ship.at(square);
            part != nullptr && part->part.has_facing() && !part->is(grid::Kind::thruster)) {
            grid::Compartment turned = *part;
            turned.marked = grid::facings.at(
                (static_cast<std::size_t>(part->marked.value_or(grid::Facing::west)) + 1) %
                grid::facings.size());
            changes[square] = grid::spell(turned);
        }
    }
    if (changes.empty()) {
        throw Fault(msg::command::nothing_to_turn);
    }
    grid::Changes all = changes;
    if (board.is_named && call.host.has_symmetry()) {
        // Of two selected twins, the western leads. Only a twin that is the same part turns with
        // it.
        const grid::Axis axis = grid::drawing_axis(ship);
        std::erase_if(all, [&](const auto& change) {
            const grid::Square twin = axis.twin(change.first);
            return twin < change.first && changes.contains(twin) &&
                   ship.at(twin)->part == ship.at(change.first)->part;
        });
        all = grid::with_twins(ship, all, axis, board.rules.parts);
    }
    std::erase_if(all, [&](const auto& change) {
        const grid::Compartment* there = ship.at(change.first);
        return there == nullptr ||
               there->part != grid::read_compartment(change.second, board.rules.parts).value().part;
    });
    change_squares(call.host, board, all);
    return counted(all.size(), msg::receipt::turned);
}

std::string switch_symmetry(const Invocation& call) {
    const std::string wanted = lower_case(call.argument);
    if (!wanted.empty() && !is_in(" on off ", wanted)) {
        throw Fault(msg::command::neither_on_nor_off);
    }
    const bool on = wanted.empty() ? !call.host.has_symmetry() : wanted == "on";
    call.host.set_symmetry(on);
    return say(on ? msg::receipt::symmetry_on : msg::receipt::symmetry_off);
}

} // namespace

std::vector<std::pair<std::string, std::string>> parts_to_put(const grid::Parts& parts) {
    std::vector<std::pair<std::string, std::string>> all;
    for (const grid::Part& part : parts.all()) {
        all.emplace_back(cat("put=", part.code), grid::title(part));
    }
    all.emplace_back(cat("put=", grid::wing_mark), say(msg::sidebar::wing));
    all.emplace_back("put=.", say(msg::sidebar::erase));
    return all;
}

void add_draw_commands(CommandCatalog& catalog) {
    catalog.add({.name = "put",
                 .title = "~Put",
                 .help = "Puts the part in the selected squares, or with a dot clears them. A "
                         "weapon or a bay with no facing takes a sensible one.",
                 .section = Section::parts,
                 .works_on = {Tab::grid, Tab::own},
                 .takes = "CODE",
                 .body = put_part});
    catalog.add({.name = "rotate",
                 .title = "~Rotate",
                 .help = "Turns the selected weapons and ammo bays clockwise.",
                 .section = Section::parts,
                 .works_on = {Tab::grid, Tab::own},
                 .body = rotate_parts});
    catalog.add({.name = "symmetry",
                 .title = "~Symmetry On or Off",
                 .help = "While it is on, Put and Rotate change the twin across the ship too.",
                 .section = Section::parts,
                 .takes = "on or off",
                 .body = switch_symmetry});
}

} // namespace starwright::workbook
