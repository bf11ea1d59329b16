#include "sheet/value.hpp"

#include "base/input_error.hpp"
#include "base/join.hpp"
#include "words/phrase.hpp"

#include <algorithm>
#include <utility>

namespace starwright::sheet {

Table::Table(int rows, int columns, Cell background)
    : rows_(rows), columns_(columns), background_(std::move(background)) {}

void Table::set(int row, int column, Cell cell) {
    if (cell == background_ || overfull()) {
        return;
    }
    const auto* text = std::get_if<std::string>(&cell);
    bytes_ += text != nullptr ? text->size() : 0;
    entries_.push_back({row, column, std::move(cell)});
}

void Table::set_row(int row, std::vector<Cell> cells) {
    int column = 0;
    for (Cell& cell : cells) {
        set(row, column++, std::move(cell));
    }
}

const Cell& Table::at(int row, int column) const {
    const auto place = [](const Entry& entry) { return std::pair(entry.row, entry.column); };
    const auto found = std::ranges::lower_bound(entries_, std::pair(row, column), {}, place);
    const bool is_set = found != entries_.end() && place(*found) == std::pair(row, column);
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
        throw InputError(cat("The result would have ", words::with_commas(rows), " rows of ",
                             words::with_commas(columns), " cells, and the limit is ",
                             words::with_commas(most_result_cells),
                             " cells. Ask for a smaller array."));
    }
    // The time that Calc takes to accept an array of texts grows as the square of its length.
    if (std::holds_alternative<std::string>(background) &&
        std::max(rows, columns) > longest_text_result) {
        throw InputError(cat("The result would have ", words::with_commas(std::max(rows, columns)),
                             rows > columns ? " rows" : " columns", ", and the limit is ",
                             words::with_commas(longest_text_result),
                             " for an array of text. Ask for a smaller array."));
    }
    return {static_cast<int>(rows), static_cast<int>(columns), std::move(background)};
}

} // namespace starwright::sheet
