// The commands that carry out a finding's fix, or a piece of advice.

#include "workbook/commands/families.hpp"

#include "grid/advice/fix.hpp"
#include "grid/rules/legality.hpp"
#include "input/number.hpp"
#include "messages/command.hpp"
#include "messages/receipt.hpp"
#include "picture/card_scene.hpp"
#include "report/grid_ship.hpp"
#include "workbook/commands/board.hpp"

#include <utility>

namespace starwright::workbook {
namespace {

/// From a number that counts from 1. None if it is not one of the `count`.
std::optional<std::size_t> numbered(std::string_view typed, std::size_t count) {
    const std::int64_t number = typed.empty() ? 1 : input::plain_whole(typed).value_or(0);
    return number >= 1 && std::cmp_less_equal(number, count)
               ? std::optional(static_cast<std::size_t>(number - 1))
               : std::nullopt;
}

/// What was done, and the stats that the ship has now.
std::string receipt_with_stats(Host& host, const Board& board, const std::string& did) {
    const grid::Submission now = anything_on(host, board);
    return paragraph({did, now.unreadable.empty()
                               ? report::headline_stats(grid::stats_of(now.ship, board.rules))
                               : ""});
}

std::string make_changes(Host& host, const Board& board, const grid::Changes& changes) {
    change_squares(host, board, changes);
    return receipt_with_stats(host, board, report::changes_made(changes, board.rules.parts));
}

/// With no number, the first finding that has a fix.
std::string fix_finding(const Invocation& call) {
    const Board board = named_board(call.host);
    const grid::Submission ship = drawing_on(call.host, board);
    const std::vector<grid::Finding> findings = grid::inspect(ship, board.rules);
    const std::optional<std::size_t> first = numbered(call.argument, findings.size());
    if (!first) {
        throw findings.empty() ? Fault(msg::command::nothing_to_fix)
                               : Fault(msg::command::no_such_finding.for_count(findings.size()),
                                       findings.size(), call.argument);
    }
    constexpr std::size_t most_tried = 20;
    for (std::size_t at = *first;
         at < (call.argument.empty() ? std::min(findings.size(), most_tried) : *first + 1); ++at) {
        if (const grid::Changes changes = grid::fix_for(findings[at], ship, board.rules);
            !changes.empty()) {
            return make_changes(call.host, board, changes);
        }
    }
    throw Fault(msg::command::no_fix, report::message(findings[*first], ship, board.rules));
}

std::string rebuild(Host& host, const Board& board, grid::Submission ship) {
    ship.ship = grid::rebuilt_ship(ship.ship, board.rules);
    const grid::Stats stats = grid::stats_of(ship.ship, board.rules);
    const picture::Thumbnail shown =
        picture::thumbnail_of(picture::plan_of(ship, {}, {}), std::nullopt);
    const Question question{say(msg::command::rebuild_question, stats.movement.value()),
                            {Choice::replace, Choice::skip},
                            Choice::replace,
                            Picture{ship.name, shown.picture.svg()}};
    if (host.ask(question) == Choice::skip) {
        return say(msg::receipt::kept);
    }
    const std::string tie = host.property(bin_row_property); // It is still that ship of the Bin.
    draw_on(host, board, ship, false);
    host.set_property(bin_row_property, tie);
    return receipt_with_stats(host, board, say(msg::receipt::rebuilt, stats.counts.width));
}

/// New thrusters that would fall off the south edge take the whole ship north.
grid::Changes within_the_grid(const Board& board, const Squares& drawn,
                              const grid::Changes& changes) {
    const int north = std::max(changes.rbegin()->first.row - board.frame().bottom(), 0);
    if (north == 0) {
        return changes;
    }
    if (drawn.begin()->first.row - north < board.frame().top) {
        throw Fault(msg::command::advice_does_not_fit);
    }
    grid::Changes moved;
    for (const auto& [square, cell] : drawn) {
        moved.try_emplace(square, "");
        moved[grid::Shift{-north}.of(square)] = cell_text(cell);
    }
    for (const auto& [square, text] : changes) {
        moved[grid::Shift{-north}.of(square)] = text;
    }
    return moved;
}

std::string apply_advice(const Invocation& call) {
    const Board board = named_board(call.host);
    const grid::Submission ship = ship_on(call.host, board);
    if (ship.ship.wrecks() > 0) {
        throw Fault(msg::command::advice_needs_whole_ship);
    }
    const std::vector<grid::Suggestion> all = grid::advise(ship.ship, board.rules).suggestions;
    const std::optional<std::size_t> at = numbered(call.argument, all.size());
    if (!at) {
        throw Fault(msg::command::no_such_advice.for_count(all.size()), all.size(),
                    call.argument.empty() ? "1" : call.argument);
    }
    if (all[*at].change == grid::Change::rebuild) {
        return rebuild(call.host, board, ship);
    }
    return make_changes(
        call.host, board,
        within_the_grid(board, squares_on(call.host, board), grid::changes_of(all[*at])));
}

} // namespace

void add_advice_commands(CommandCatalog& catalog) {
    catalog.add({.name = "fix",
                 .title = "~Fix a Finding",
                 .help = "Makes the small change that mends a finding: that of this number, or "
                         "else the first that has a fix.",
                 .section = Section::improve,
                 .works_on = {Tab::grid},
                 .takes = "N",
                 .body = fix_finding});
    catalog.add({.name = "apply",
                 .title = "~Apply Advice",
                 .help = "Carries out a piece of advice on going faster: that of this number, or "
                         "else the first. A rebuild shows its ship first.",
                 .section = Section::improve,
                 .works_on = {Tab::grid},
                 .takes = "N",
                 .body = apply_advice});
}

} // namespace starwright::workbook
