// The cells of a shipyard, to rearrange and then write back.
#pragma once

#include "expstr/yard/yard.hpp"
#include "workbook/host.hpp"

namespace starwright::workbook {

/// Rows and columns count within the range Shipyard, whose first column holds the labels.
class YardCells {
public:
    /// Refuses a workbook that has no shipyard.
    explicit YardCells(Host& host);

    [[nodiscard]] Area area() const { return area_; }
    [[nodiscard]] const expstr::Rules& rules() const { return rules_; }

    [[nodiscard]] Table table() const;
    [[nodiscard]] yard::Yard yard() const { return yard::read_yard(table(), rules_); }
    void write() const { host_->write(area_, table()); }

    Cell& at(int row, int column);
    [[nodiscard]] std::string text(int row, int column) const;
    [[nodiscard]] std::string field(yard::Field field, int column) const;
    [[nodiscard]] bool is_free(int column) const;
    void clear(int column);
    void swap_columns(int one, int other);

    /// The first empty column after this one, or else the first of all. Refuses if there is none.
    [[nodiscard]] int free_column_after(int column) const;

    /// The rows that have this system's name.
    [[nodiscard]] std::vector<int> rows_of(std::string_view system) const;

    /// Where there is no such row, it takes an empty one. Refuses if there is none.
    int row_of(yard::Field field);

    /// Makes an empty row between this one and the one above, by moving rows towards the nearest
    /// empty one. Gives it. None if there is no empty row.
    std::optional<int> open_row(int row);

    /// Adds a row for a system after the last of its kind, or else of its group. Rows that hold
    /// formulas can't move, so a shipyard that has any gets it in an empty row further down.
    std::optional<int> file_system(const std::string& name);

    /// The row after the last of a ship's details.
    [[nodiscard]] int first_system_row() const;

private:
    [[nodiscard]] bool is_empty_row(int row) const;
    [[nodiscard]] std::optional<int> empty_row_from(int row) const;
    [[nodiscard]] std::optional<int> find(yard::Field field) const;

    Host* host_;
    Area area_;
    expstr::Rules rules_;
    std::vector<std::vector<Cell>> rows_;
    std::optional<bool> has_formulas_;
};

} // namespace starwright::workbook
