#include "workbook/commands/finishing.hpp"

#include "base/phrase.hpp"
#include "grid/model/stats.hpp"
#include "grid/text/notation.hpp"
#include "messages/count.hpp"
#include "messages/drawing.hpp"
#include "report/grid_ship.hpp"
#include "workbook/contract.hpp"

namespace starwright::workbook {
namespace {

std::string most_note(const grid::Wish& most, const grid::Ship& ship) {
    return say(msg::drawing::has_most, grid::spell({{}, most.part, most.facing}),
               std::ranges::count_if(ship.compartments(), [&most](const grid::Compartment& each) {
                   return each.part == most.part && (!most.facing || each.facing() == most.facing);
               }));
}

} // namespace

grid::Wishes wishes_of(Host& host, const grid::Rules& rules) {
    const sheet::Input cells = read_named(host, names::wishes);
    return read_wishes(sheet::Optional("wishes", cells).table(), rules.parts)
        .value_or(grid::Wishes());
}

bool Finishing::is_new(grid::Square square) const {
    const grid::Compartment* drawn = wishes.drawing.at(square);
    return drawn == nullptr || *drawn != *ship.ship.at(square);
}

std::string Finishing::summary(Message<2> changes) const {
    const int added = ship.ship.size() - wishes.drawing.size();
    const auto changed =
        std::ranges::count_if(ship.ship.compartments(), [this](const grid::Compartment& each) {
            return is_new(each.square);
        });
    const bool is_slow =
        proved && grid::stats_of(ship.ship, board.rules).movement < wishes.movement;
    return paragraph({changed == 0 && proved
                          ? say(msg::drawing::already_finished)
                          : say(changes, counted(added, msg::count::compartments), changed - added),
                      wishes.most ? most_note(*wishes.most, ship.ship) : "",
                      proved ? "" : say(msg::drawing::not_proved),
                      is_slow ? say(msg::drawing::too_slow, *wishes.movement) : ""});
}

Finishing finishing_of(Host& host) {
    const Board board = named_board(host);
    grid::Submission ship = ship_on(host, board);
    grid::Wishes wishes = wishes_of(host, board.rules);
    ship.labelled = true; // It keeps its squares, whatever the size of the board.
    wishes.drawing = grid::on_the_grid(ship, board.rules);
    auto found = grid::design(wishes, board.rules);
    if (const auto* infeasible = std::get_if<grid::Infeasible>(&found)) {
        throw Fault(report::no_design(*infeasible));
    }
    auto& best = std::get<grid::Blueprint>(found);
    ship.ship = std::move(best.ship);
    return {board, std::move(wishes), std::move(ship), best.proved};
}

} // namespace starwright::workbook
