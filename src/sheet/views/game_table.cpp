#include "sheet/views/game_table.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "grid/battle/status.hpp"
#include "grid/rules/legality.hpp"
#include "grid/text/writer.hpp"
#include "messages/battle.hpp"
#include "report/battle.hpp"
#include "report/grid_ship.hpp"
#include "sheet/views/columns.hpp"
#include "sheet/views/shapes.hpp"

namespace starwright::sheet {
namespace {

std::vector<Cell> fleet_row(const grid::Battle& battle, const grid::BattleShip& ship) {
    const grid::Submission& post = ship.post;
    const std::vector<grid::Finding> findings =
        ship.unreadable.empty() ? grid::inspect(post, battle.rules())
                                : std::vector<grid::Finding>{{grid::Code::unreadable}};
    const std::string verdict = report::short_verdict(findings);
    if (!ship.can_play()) {
        std::vector<Cell> cells{post.name, verdict, "", say(msg::battle::unreadable_status)};
        cells.resize(table_columns.size());
        cells.at(column_in(table_columns, "severity")) = worst_severity(findings);
        return cells;
    }
    const grid::Ledger ledger = battle.played(ship, grid::Recording::none).ledger;
    const grid::Gauges& now = ledger.gauges();
    const std::optional<std::int64_t> shots = grid::shots_left(ledger);
    return {post.name,
            verdict,
            code_of(grid::claimed_codes, grid::claims_outcome(post, battle.rules())),
            code_of(grid::status_codes, grid::status_of(ledger)),
            now.movement ? Cell(number(*now.movement)) : Cell(),
            number(now.regen),
            number(now.energy),
            number(now.capacity),
            shots ? Cell(number(*shots)) : Cell(),
            grid::write_drawing(ledger.ship()),
            worst_severity(findings)};
}

} // namespace

Table fleet_view(const grid::Battle& battle, const Table& posts, bool graded) {
    const std::size_t columns = table_columns.size() - (graded ? 0 : 1);
    Table table =
        result_table(std::int64_t{posts.rows()} * posts.columns(), static_cast<int>(columns));
    for (const grid::BattleShip& ship : battle.ships()) {
        std::vector<Cell> row = fleet_row(battle, ship);
        row.resize(columns);
        table.set_row(ship.place, std::move(row));
    }
    return table;
}

Table log_view(const grid::Battle& battle, const Table& log, bool graded) {
    // An array in an .xlsx must keep its size. Only whole columns, given as the log, are cut short.
    const int filled = log.entries().empty() ? 1 : log.entries().back().row + 1;
    const std::size_t columns = log_columns.size() - (graded ? 0 : 1);
    Table table = result_table(log.rows() > longest_text_result ? filled : log.rows(),
                               static_cast<int>(columns));
    std::map<const grid::LogRow*, std::string> names;
    for (const grid::BattleShip& ship : battle.ships()) {
        for (const grid::LogRow* row : ship.rows) {
            names[row] = ship.post.name;
        }
    }
    for (const grid::RowOutcome& outcome : battle.whole_log()) {
        const grid::LogRow& row = *outcome.row;
        const std::string& name = names.try_emplace(&row, row.ship).first->second;
        std::vector<Cell> cells{
            code_of(skipped_codes, outcome.is_skipped()), paragraph(report::outcome_lines(outcome)),
            row.turn == 0 ? "" : cat(trim(say(msg::battle::turn_and_ship, row.turn, name), ", "))};
        cells.resize(columns);
        table.set_row(row.row, std::move(cells));
    }
    return table;
}

Table notes_view(const grid::Battle& battle, std::int64_t place, bool graded) {
    const std::size_t columns = note_columns.size() - (graded ? 0 : 1);
    Rows rows;
    const auto ship = std::ranges::find(battle.ships(), place, &grid::BattleShip::place);
    if (ship != battle.ships().end()) {
        for (report::Note& note : report::ship_notes(battle, *ship)) {
            rows.push_back({std::move(note.label), std::move(note.text),
                            note.severity ? cat(grid::severity_name(*note.severity)) : ""});
            rows.back().resize(columns);
        }
    }
    return list_table(rows, static_cast<int>(columns), note_rows, column_in(note_columns, "text"));
}

} // namespace starwright::sheet
