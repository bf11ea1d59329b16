#include "sheet/ssd_layout.hpp"

#include "base/input_error.hpp"
#include "base/number.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <set>

namespace starwright::sheet {
namespace {

using words::TableUnit;

bool has_nothing(const Table& table) {
    return std::ranges::all_of(table.entries(), is_blank_or_zero, &Table::Entry::cell);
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
        } else if (entry.column > 0 && numbered.empty() && heads_counts(cell_text(entry.cell))) {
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
            if (is_in(" system systems ", name_key(first_characters(cell_text(entry.cell), 10)))) {
                return entry.column;
            }
            ++filled[entry.column];
        }
    }
    if (filled.size() > 1) {
        throw InputError(words::names_in_several_columns());
    }
    return filled.empty() ? 0 : filled.begin()->first;
}

SsdLines from_one_range(const Table& table) {
    if (lies_sideways(table)) {
        return from_two_rows(table);
    }
    SsdLines lines{{}, table.rows()};
    if (table.rows() == 1 && table.columns() == 1 && !has_nothing(table)) {
        // A whole table may be pasted in one cell.
        const std::string text = cell_text(table.at(0, 0));
        lines.length = 0;
        for (const std::string_view line : split(text, "\n")) {
            lines.filled[lines.length++].name = std::string(line);
        }
        return lines;
    }
    const std::optional<int> counts = table.columns() <= 2 ? 1 : count_column(table);
    if (!counts) {
        throw InputError(words::counts_in_several_columns(table.rows(), table.columns()));
    }
    const int names = *counts == 1 ? 0 : name_column(table, *counts);
    for (const int row : table.filled_rows()) {
        lines.filled[row] = {table.at(row, names), table.at(row, *counts)};
    }
    return lines;
}

SsdLines from_two_ranges(const Table& names, const Table& counts) {
    const bool same = names.rows() == counts.rows() && names.columns() == counts.columns();
    const bool turned = std::min(names.rows(), names.columns()) == 1 &&
                        names.rows() == counts.columns() && names.columns() == counts.rows();
    if (!same && !turned && !(has_nothing(names) && has_nothing(counts))) {
        throw InputError(words::ranges_of_two_sizes(names.rows(), names.columns(), counts.rows(),
                                                    counts.columns()));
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

bool heads_counts(std::string_view text) {
    constexpr std::size_t longest = 20;
    return text.size() <= longest &&
           (trim(text) == "#" ||
            is_in(
                " box boxes boxcount count number numberofboxes noofboxes no qty quantity amount ",
                name_key(text)));
}

SsdLines lay_out_ssd(const Range& systems, const Optional& boxes) {
    if (std::holds_alternative<Table>(boxes.input()) || boxes.value()) {
        return from_two_ranges(systems.table(), boxes.table());
    }
    return from_one_range(systems.table());
}

} // namespace starwright::sheet
