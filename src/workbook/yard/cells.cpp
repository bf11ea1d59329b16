#include "workbook/yard/cells.hpp"

#include "base/phrase.hpp"
#include "base/text.hpp"
#include "expstr/chart/rules_reader.hpp"
#include "expstr/ssd/groups.hpp"
#include "messages/yard_command.hpp"
#include "workbook/commands/board.hpp"
#include "workbook/yard/sheets.hpp"

namespace starwright::workbook {

YardCells::YardCells(Host& host)
    : host_(&host), area_(shipyard_area(host)),
      rules_(expstr::read_rules(house_rules_table(host))) {
    if (area_.height > yard::most_yard_rows || area_.width > yard::most_yard_ships + 1) {
        area_.height = std::min(area_.height, yard::most_yard_rows);
        area_.width = std::min(area_.width, yard::most_yard_ships + 1);
    }
    rows_.assign(static_cast<std::size_t>(area_.height),
                 std::vector<Cell>(static_cast<std::size_t>(area_.width)));
    const Table cells = host.read(area_);
    for (const auto& [row, column, cell] : cells.entries()) {
        at(row, column) = cell;
    }
}

Table YardCells::table() const {
    Table cells(area_.height, area_.width);
    for (int row = 0; const std::vector<Cell>& line : rows_) {
        for (int column = 0; const Cell& cell : line) {
            if (cell != Cell()) {
                cells.set(row, column, cell);
            }
            ++column;
        }
        ++row;
    }
    return cells;
}

Cell& YardCells::at(int row, int column) {
    return rows_.at(static_cast<std::size_t>(row)).at(static_cast<std::size_t>(column));
}

std::string YardCells::text(int row, int column) const {
    return cat(trim(
        cell_text(rows_.at(static_cast<std::size_t>(row)).at(static_cast<std::size_t>(column)))));
}

std::optional<int> YardCells::find(yard::Field field) const {
    for (int row = 0; row < area_.height; ++row) {
        if (yard::field_named(text(row, 0)) == field) {
            return row;
        }
    }
    return std::nullopt;
}

std::string YardCells::field(yard::Field field, int column) const {
    const std::optional<int> row = find(field);
    return row ? text(*row, column) : "";
}

bool YardCells::is_free(int column) const {
    return std::ranges::all_of(rows_, [column](const std::vector<Cell>& row) {
        return is_blank(row.at(static_cast<std::size_t>(column)));
    });
}

void YardCells::clear(int column) {
    for (int row = 0; row < area_.height; ++row) {
        at(row, column) = Cell();
    }
}

void YardCells::swap_columns(int one, int other) {
    for (int row = 0; row < area_.height; ++row) {
        std::swap(at(row, one), at(row, other));
    }
}

int YardCells::free_column_after(int column) const {
    const int ships = area_.width - 1;
    for (int step = 0; step < ships; ++step) {
        if (const int next = 1 + (column + step) % ships; is_free(next)) {
            return next;
        }
    }
    throw Fault(msg::yard_command::yard_is_full, ships);
}

std::vector<int> YardCells::rows_of(std::string_view system) const {
    const std::string key = name_key(system);
    std::vector<int> rows;
    for (int row = 0; row < area_.height; ++row) {
        if (const std::string label = text(row, 0); !label.empty() && name_key(label) == key) {
            rows.push_back(row);
        }
    }
    return rows;
}

bool YardCells::is_empty_row(int row) const {
    return std::ranges::all_of(rows_.at(static_cast<std::size_t>(row)), is_blank);
}

std::optional<int> YardCells::empty_row_from(int row) const {
    for (; row < area_.height; ++row) {
        if (is_empty_row(row)) {
            return row;
        }
    }
    return std::nullopt;
}

int YardCells::row_of(yard::Field field) {
    const std::optional<int> row = find(field) ? find(field) : empty_row_from(0);
    if (!row) {
        throw Fault(msg::yard_command::yard_lacks_rows, quote(yard::label_of(field)));
    }
    if (text(*row, 0).empty()) {
        at(*row, 0) = cat(yard::label_of(field));
    }
    return *row;
}

int YardCells::first_system_row() const {
    int row = 0;
    while (row < area_.height && yard::field_named(text(row, 0))) {
        ++row;
    }
    return row;
}

std::optional<int> YardCells::open_row(int row) {
    const auto place = [this](int index) { return rows_.begin() + index; };
    const int top = first_system_row();
    for (int distance = 0; distance < area_.height; ++distance) {
        if (const int below = row + distance; below < area_.height && is_empty_row(below)) {
            std::rotate(place(row), place(below), place(below + 1));
            return row;
        }
        if (const int above = row - 1 - distance; above >= top && is_empty_row(above)) {
            std::rotate(place(above), place(above + 1), place(row));
            return row - 1;
        }
    }
    return std::nullopt;
}

std::optional<int> YardCells::file_system(const std::string& name) {
    const expstr::NameReading reading = expstr::read_name(name);
    const expstr::Group group = expstr::group_by_name(name, reading);
    std::array<int, 3> after{-1, -1, first_system_row() - 1}; // its kind, its group, and any
    for (int row = first_system_row(); row < area_.height; ++row) {
        if (const std::string label = text(row, 0); !label.empty()) {
            const expstr::NameReading other = expstr::read_name(label);
            after = {other.kind == reading.kind && reading.kind != nullptr ? row : after[0],
                     expstr::group_by_name(label, other) == group ? row : after[1], row};
        }
    }
    // A name such as "#2" takes its meaning from the row above, which is the last that was added.
    const int last = reading.only_sides ? after[2]
                                        : *std::ranges::find_if(after.begin(), after.end() - 1,
                                                                [](int row) { return row >= 0; });
    if (!has_formulas_) {
        has_formulas_ =
            host_->read_typed(area_).entries().size() != host_->read(area_).entries().size();
    }
    const std::optional<int> row = *has_formulas_ ? empty_row_from(last + 1) : open_row(last + 1);
    if (row) {
        at(*row, 0) = name;
    }
    return row;
}

} // namespace starwright::workbook
