#include "input/table.hpp"

#include "base/number.hpp"
#include "base/text.hpp"
#include "input/number.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace starwright {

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

std::string Table::text_at(int row, int column) const {
    return std::string(trim(cell_text(at(row, column))));
}

std::vector<std::span<const Table::Entry>> Table::by_row() const {
    std::vector<std::span<const Entry>> rows;
    for (auto first = entries_.begin(); first != entries_.end();) {
        const auto end = std::find_if(
            first, entries_.end(), [first](const Entry& entry) { return entry.row != first->row; });
        rows.emplace_back(std::exchange(first, end), end);
    }
    return rows;
}

Table Table::transposed() const {
    std::vector<Entry> turned = entries_;
    std::ranges::stable_sort(turned, {}, &Entry::column);
    Table table(columns_, rows_, background_);
    for (Entry& entry : turned) {
        table.set(entry.column, entry.row, std::move(entry.cell));
    }
    return table;
}

std::string cell_text(const Cell& cell) {
    const auto* text = std::get_if<std::string>(&cell);
    return text != nullptr ? normalise(*text) : number_text(std::get<double>(cell));
}

bool is_blank_text(std::string_view text) {
    const bool shows = std::ranges::any_of(text, [](char c) { return c > ' ' && c <= '~'; });
    // A text past the limit is left to be refused, and is not decoded first.
    return !shows && character_count(text) <= most_characters && trim(normalise(text)).empty();
}

bool is_blank(const Cell& cell) {
    const auto* text = std::get_if<std::string>(&cell);
    return text != nullptr && is_blank_text(*text);
}

bool is_blank_or_zero(const Cell& cell) {
    return cell == Cell(0.0) || is_blank(cell);
}

bool holds_nothing(const Table& table) {
    return std::ranges::all_of(table.entries(), is_blank_or_zero, &Table::Entry::cell);
}

Cell number_or_text(const std::string& text) {
    const std::optional<std::int64_t> whole = input::plain_whole(text);
    return whole ? Cell(number(*whole)) : Cell(text);
}

std::string text_of_column(const Table& column) {
    std::string text;
    int row = 0;
    for (const Table::Entry& entry : column.entries()) {
        text.append(static_cast<std::size_t>(entry.row - row), '\n').append(cell_text(entry.cell));
        row = entry.row;
    }
    return text;
}

} // namespace starwright
