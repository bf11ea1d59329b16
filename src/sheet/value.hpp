// The values that pass between a spreadsheet and a function.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace starwright::sheet {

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

    /// Of text.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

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

struct Omitted {};

/// An argument as it arrives.
using OneInput = std::variant<Omitted, double, std::string, Table>;

/// Likewise, or all the arguments that a function's last parameter takes.
using Input = std::variant<Omitted, double, std::string, Table, std::vector<OneInput>>;

inline Input widened(const OneInput& input) {
    return std::visit([](const auto& value) { return Input(value); }, input);
}

/// The input is fine and the rules give no answer. The cell shows #N/A.
struct NoAnswer {
    std::string reason;
};

using Result = std::variant<std::string, double, Table, NoAnswer>;

inline constexpr std::int64_t most_result_cells = 1'000'000;
inline constexpr std::int64_t longest_text_result = 65'536; // in rows, and in columns

/// A table for an array result. Throws `InputError` past either limit.
Table result_table(std::int64_t rows, std::int64_t columns, Cell background = {});

} // namespace starwright::sheet
