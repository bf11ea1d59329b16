#include "sheet/ship_argument.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "grid/text/drawing_reader.hpp"
#include "grid/text/reader.hpp"
#include "report/grid_ship.hpp"
#include "sheet/game_arguments.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

std::optional<grid::Submission> if_blank(const Table& table) {
    try {
        grid::Submission submission = read_table(table, {});
        return submission.is_blank() ? std::optional(std::move(submission)) : std::nullopt;
    } catch (const Fault&) {
        return std::nullopt;
    }
}

} // namespace

bool is_text_of_a_ship(const Table& table, const grid::Rules& rules) {
    return table.columns() == 1 &&
           std::ranges::any_of(table.entries(), [&](const Table::Entry& entry) {
               return !is_blank(entry.cell) && grid::is_text(cell_text(entry.cell), rules.parts);
           });
}

grid::Submission read_table(const Table& table, const grid::Rules& rules) {
    if (is_text_of_a_ship(table, rules)) {
        return grid::read_text(text_of_column(table), rules);
    }
    grid::DrawingReader reader(
        {rules.origin.row, rules.origin.column, table.rows(), table.columns()}, rules.parts);
    for (const Table::Entry& entry : table.entries()) {
        const auto* text = std::get_if<std::string>(&entry.cell);
        if (text != nullptr && is_plain(*text)) { // Nearly every square is, and needs no copy.
            reader.read(entry.row, entry.column, *text);
        } else {
            reader.read(entry.row, entry.column, cell_text(entry.cell));
        }
    }
    return reader.finish();
}

ShipArgument read_submission(const Range& ship, const Optional& rules) {
    const Table& table = ship.table();
    grid::Rules house_rules;
    try {
        house_rules = read_grid_rules(rules);
    } catch (const Fault&) {
        if (std::optional<grid::Submission> blank = if_blank(table)) {
            return {std::move(*blank), {}};
        }
        throw;
    }
    return {read_table(table, house_rules), std::move(house_rules)};
}

ShipArgument read_ship(const Range& ship, const Optional& rules) {
    ShipArgument given = read_submission(ship, rules);
    if (!given.unreadable.empty()) {
        throw Fault(report::unreadable_squares(given, given.rules));
    }
    return given;
}

} // namespace starwright::sheet
