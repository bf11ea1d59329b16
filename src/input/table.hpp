// Cells and tables of them, whether they came from a range or from pasted text.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace starwright {

/// A number or text. A blank cell is "".
using Cell = std::variant<std::string, double>;

inline double number(std::int64_t whole) {
    return static_cast<double>(whole);
}

/// A range or an array. Only its filled cells are stored, so blank margins cost nothing.
class Table {
public:
    struct Entry {
        Entry(int in_row, int in_column, Cell&& value)
            : row(in_row), column(in_column), cell(std::move(value)) {}

        int row;
        int column;
        Cell cell;
    };

    /// `background` stands in every cell that is not set.
    Table(int rows, int columns, Cell background = {});

    /// Makes room for this many cells to be set.
    void reserve(std::size_t cells) { entries_.reserve(cells); }

    /// Any order will do, and reading order is quickest. Once the table is overfull it takes no
    /// more.
    void set(int row, int column, Cell cell);
    void set_row(int row, std::vector<Cell> cells);

    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] const Cell& background() const { return background_; }
    [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
    [[nodiscard]] const Cell& at(int row, int column) const;

    /// How much text it holds.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    /// A cell as trimmed text. It is blank outside the table.
    [[nodiscard]] std::string text_at(int row, int column) const;

    /// The filled cells of each row that has any, in order.
    [[nodiscard]] std::vector<std::span<const Entry>> by_row() const;

    [[nodiscard]] Table transposed() const;

    /// The rows that have a cell set, in order.
    [[nodiscard]] std::vector<int> filled_rows() const;

    /// Whether it was given more than any function accepts. Calc can pass one long text a million
    /// times over at no cost to itself, and a copy of each would use up the machine's memory.
    [[nodiscard]] bool overfull() const {
        return entries_.size() > most_entries || bytes_ > most_bytes;
    }

private:
    static constexpr std::size_t most_entries = 2'000'000;
    static constexpr std::size_t most_bytes = 80'000'000; // room for the largest array we return

    int rows_;
    int columns_;
    Cell background_;
    std::vector<Entry> entries_;
    std::size_t bytes_ = 0;
};

/// A cell as normalised text, not trimmed.
std::string cell_text(const Cell& cell);

/// Whether it is empty or holds only spaces.
bool is_blank_text(std::string_view text);
bool is_blank(const Cell& cell);

/// Whether a cell is blank or the number 0, which is how Calc passes a lone blank cell.
bool is_blank_or_zero(const Cell& cell);

/// Whether every cell is blank or 0.
bool holds_nothing(const Table& table);

/// A number, if the text is plain digits.
Cell number_or_text(const std::string& text);

/// A line for each cell of a column, so that a line's number is its cell's place.
std::string text_of_column(const Table& column);

} // namespace starwright
