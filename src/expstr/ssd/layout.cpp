#include "expstr/ssd/layout.hpp"

#include "base/join.hpp"
#include "base/number.hpp"
#include "input/count.hpp"
#include "input/delimited.hpp"
#include "input/headings.hpp"
#include "input/quotations.hpp"
#include "messages/count.hpp"
#include "messages/ssd.hpp"

#include <algorithm>
#include <set>

namespace starwright::expstr {
namespace {

std::string range_shape(int rows, int columns) {
    return say(msg::ssd::range_shape, counted(rows, msg::count::rows),
               counted(columns, msg::count::columns));
}

bool holds_count(const Cell& cell) {
    return std::holds_alternative<double>(cell) || scan_number(cell_text(cell)).has_value();
}

/// Two filled rows, the upper all names and the lower starting with its counts.
bool lies_sideways(const Table& table) {
    const std::vector<int> rows = table.filled_rows();
    if (rows.size() != 2 || table.columns() < 2) {
        return false;
    }
    int counts = 0;
    for (const Table::Entry& entry : table.entries()) {
        const bool is_count = holds_count(entry.cell);
        if (is_count && entry.row == rows.front()) {
            return false;
        }
        counts += is_count ? 1 : 0;
    }
    return counts > 1;
}

SsdLines from_two_rows(const Table& table) {
    const int names = table.entries().front().row;
    SsdLines lines{{}, table.columns(), TableUnit::column};
    for (const Table::Entry& entry : table.entries()) {
        SsdLine& line = lines.filled[entry.column];
        (entry.row == names ? line.name : line.count) = entry.cell;
    }
    return lines;
}

/// The one column of counts in a wide table: the one so headed, or else the only one with numbers.
/// None if several could be, as with several ships side by side.
std::optional<int> count_column(const Table& table) {
    std::set<int> headed;
    std::set<int> numbered;
    for (const Table::Entry& entry : table.entries()) {
        if (entry.column > 0 && holds_count(entry.cell)) {
            numbered.insert(entry.column);
        } else if (entry.column > 0 && numbered.empty() &&
                   input::is_heading(cell_text(entry.cell), input::heading::count)) {
            headed.insert(entry.column);
        }
    }
    const std::set<int>& found = headed.empty() ? numbered : headed;
    if (found.size() > 1) {
        return std::nullopt;
    }
    return found.empty() ? 1 : *found.begin();
}

/// The column headed as the systems', or else the nearest filled one before the counts.
int name_column(const Table& table, int counts) {
    std::map<int, int> filled;
    for (const Table::Entry& entry : table.entries()) {
        if (entry.column < counts && !is_blank(entry.cell)) {
            if (input::is_heading(cell_text(entry.cell), input::heading::system)) {
                return entry.column;
            }
            ++filled[entry.column];
        }
    }
    if (filled.size() > 1) {
        throw Fault(msg::ssd::names_in_several_columns);
    }
    return filled.empty() ? 0 : filled.begin()->first;
}

/// The columns of the first row that heads both the systems and their counts.
std::optional<input::SystemColumns> headed_columns(const Table& table) {
    constexpr int most_title_rows = 20;
    for (const input::Row row : table.by_row()) {
        if (const std::optional<input::SystemColumns> columns =
                row.front().row < table.entries().front().row + most_title_rows
                    ? input::system_columns(row)
                    : std::nullopt) {
            return columns;
        }
    }
    return std::nullopt;
}

/// A post or a table may be pasted in one cell, or down one column. A quotation in it counts only
/// if nothing else has a figure.
SsdLines from_text(const std::string& text, int rows) {
    std::vector<input::PostLine> post = input::read_markup(text);
    const int depth = input::own_depth(post, has_digit);
    std::erase_if(post, [depth](const input::PostLine& line) { return line.depth > depth; });
    const Table cells = input::read_delimited(post).cells;
    const std::optional<input::SystemColumns> columns = headed_columns(cells);
    SsdLines lines{{}, std::max<std::int64_t>(rows, std::ranges::count(text, '\n') + 1)};
    std::int64_t place = -1;
    for (int row = 0; const input::PostLine& line : post) {
        place = std::max<std::int64_t>(place + 1, line.number - 1);
        lines.filled[place] =
            columns ? SsdLine{cells.at(row, columns->names), cells.at(row, columns->counts)}
                    : SsdLine{line.text, {}};
        const std::vector<input::CountInName> several =
            columns ? std::vector<input::CountInName>() : input::counts_in_line(line.text);
        for (const input::CountInName& each : several) {
            lines.filled[place++] = {cat(each.name, ": ", each.boxes), {}};
        }
        place -= several.empty() ? 0 : 1;
        ++row;
    }
    lines.length = std::max(lines.length, place + 1);
    return lines;
}

SsdLines from_one_range(const Table& table) {
    if (lies_sideways(table)) {
        return from_two_rows(table);
    }
    if (table.columns() == 1 && !holds_nothing(table)) {
        return from_text(text_of_column(table), table.rows());
    }
    std::optional<input::SystemColumns> columns = headed_columns(table);
    if (!columns) {
        const std::optional<int> counts = table.columns() <= 2 ? 1 : count_column(table);
        if (!counts) {
            throw Fault(msg::ssd::counts_in_several_columns,
                        range_shape(table.rows(), table.columns()));
        }
        columns = {*counts == 1 ? 0 : name_column(table, *counts), *counts};
    }
    SsdLines lines{{}, table.rows()};
    for (const int row : table.filled_rows()) {
        lines.filled[row] = {table.at(row, columns->names), table.at(row, columns->counts)};
    }
    return lines;
}

SsdLines from_two_ranges(const Table& names, const Table& counts) {
    const bool same = names.rows() == counts.rows() && names.columns() == counts.columns();
    const bool turned = std::min(names.rows(), names.columns()) == 1 &&
                        names.rows() == counts.columns() && names.columns() == counts.rows();
    if (!same && !turned && !(holds_nothing(names) && holds_nothing(counts))) {
        throw Fault(msg::ssd::ranges_of_two_sizes, range_shape(names.rows(), names.columns()),
                    range_shape(counts.rows(), counts.columns()));
    }
    SsdLines lines{{}, std::int64_t{names.rows()} * names.columns()};
    if (names.columns() > 1) {
        lines.unit = names.rows() == 1 ? TableUnit::column : TableUnit::cell;
    }
    for (const Table::Entry& entry : names.entries()) {
        lines.filled[std::int64_t{entry.row} * names.columns() + entry.column].name = entry.cell;
    }
    for (const Table::Entry& entry : counts.entries()) {
        lines.filled[std::int64_t{entry.row} * counts.columns() + entry.column].count = entry.cell;
    }
    return lines;
}

} // namespace

SsdLines lay_out_ssd(const Table& systems, const std::optional<Table>& boxes) {
    const bool has_boxes =
        boxes && (boxes->rows() > 1 || boxes->columns() > 1 || !holds_nothing(*boxes));
    return has_boxes ? from_two_ranges(systems, *boxes) : from_one_range(systems);
}

} // namespace starwright::expstr
