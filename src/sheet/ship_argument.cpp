#include "sheet/ship_argument.hpp"

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "grid/text/reader.hpp"
#include "sheet/grid_rules.hpp"
#include "words/submission.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

/// A line for each cell, so that a reason's line number is the cell's place in the column.
std::string column_text(const Table& table) {
    std::string text;
    int row = 0;
    for (const Table::Entry& entry : table.entries()) {
        text.append(static_cast<std::size_t>(entry.row - row), '\n').append(cell_text(entry.cell));
        row = entry.row;
    }
    return text;
}

grid::Submission read_table(const Table& table, const grid::Rules& rules) {
    const auto is_text = [&](const Table::Entry& entry) {
        return !is_blank(entry.cell) && grid::is_text(cell_text(entry.cell), rules.parts);
    };
    if (table.columns() == 1 && std::ranges::any_of(table.entries(), is_text)) {
        return grid::read_text(column_text(table), rules);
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

std::optional<grid::Submission> if_blank(const Table& table) {
    try {
        grid::Submission submission = read_table(table, {});
        return submission.is_blank() ? std::optional(std::move(submission)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

ShipArgument read_submission(const Range& ship, const Optional& rules) {
    const Table& table = ship.table();
    grid::Rules house_rules;
    try {
        house_rules = read_grid_rules(rules);
    } catch (const InputError&) {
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
        throw InputError(words::unreadable_squares(given, given.rules));
    }
    return given;
}

} // namespace starwright::sheet
