#include "sheet/value.hpp"

#include "base/input_error.hpp"
#include "words/arguments.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace starwright::sheet {

namespace {

std::pair<int, int> place_of(const Table::Entry& entry) {
    return {entry.row, entry.column};
}

} // namespace

Table::Table(int rows, int columns, Cell background)
    : rows_(rows), columns_(columns), background_(std::move(background)) {}

void Table::set(int row, int column, Cell cell) {
    if (row < 0 || row >= rows_ || column < 0 || column >= columns_) {
        throw std::out_of_range("Table::set");
    }
    if (overfull()) {
        return;
    }
    const std::pair place(row, column);
    const bool is_last = entries_.empty() || place_of(entries_.back()) < place;
    auto slot = is_last ? entries_.end() : std::ranges::lower_bound(entries_, place, {}, place_of);
    if (slot != entries_.end() && place_of(*slot) == place) {
        slot = entries_.erase(slot);
    }
    if (cell == background_) {
        return;
    }
    const auto* text = std::get_if<std::string>(&cell);
    bytes_ += text != nullptr ? text->size() : 0;
    if (is_last) {
        entries_.emplace_back(row, column, std::move(cell));
    } else {
        entries_.emplace(slot, row, column, std::move(cell));
    }
}

void Table::set_row(int row, std::vector<Cell> cells) {
    int column = 0;
    for (Cell& cell : cells) {
        set(row, column++, std::move(cell));
    }
}

const Cell& Table::at(int row, int column) const {
    const auto found = std::ranges::lower_bound(entries_, std::pair(row, column), {}, place_of);
    const bool is_set = found != entries_.end() && place_of(*found) == std::pair(row, column);
    return is_set ? found->cell : background_;
}

std::vector<int> Table::filled_rows() const {
    std::vector<int> rows;
    for (const Entry& entry : entries_) {
        if (rows.empty() || rows.back() != entry.row) {
            rows.push_back(entry.row);
        }
    }
    return rows;
}

Table result_table(std::int64_t rows, std::int64_t columns, Cell background) {
    if (rows * columns > most_result_cells) {
        throw InputError(words::result_too_large(rows, columns, most_result_cells));
    }
    // The time that Calc takes to accept an array of texts grows as the square of its length.
    if (std::holds_alternative<std::string>(background) &&
        std::max(rows, columns) > longest_text_result) {
        throw InputError(words::text_result_too_long(rows, columns, longest_text_result));
    }
    return {static_cast<int>(rows), static_cast<int>(columns), std::move(background)};
}

} // namespace starwright::sheet
