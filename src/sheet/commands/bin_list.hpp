// A list of designs: the columns named Bin_names and Bin_ships, with a ship in each row.
#pragma once

#include "sheet/commands/board.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::sheet {

struct BinRow {
    std::string name;
    std::string design;

    bool operator==(const BinRow&) const = default;
};

class Bin {
public:
    /// Refuses a workbook that has no such list.
    explicit Bin(Host& host);

    [[nodiscard]] const std::vector<BinRow>& rows() const { return rows_; }
    [[nodiscard]] std::vector<std::size_t> rows_named(std::string_view name) const;

    /// Refuses a selection that is not in one ship's row.
    [[nodiscard]] std::size_t selected_row() const;
    [[nodiscard]] ShipArgument ship_in(std::size_t row, ShipReader read) const;

    /// The row that has this design under this name, or under the name with a number after it.
    [[nodiscard]] std::optional<std::size_t> row_holding(const BinRow& ship) const;

    /// Puts each ship in an empty row, or in place of its namesake if the user chooses that. Gives
    /// the row of each, or none for one that the user skipped. Refuses if there is too little room.
    std::vector<std::optional<std::size_t>> add(std::span<const BinRow> ships);

    void replace(std::size_t row, const BinRow& ship);

private:
    [[nodiscard]] std::vector<std::size_t> empty_rows() const;
    [[nodiscard]] Choice settle_clashes(std::span<const BinRow> ships) const;
    void write(std::span<const std::size_t> rows);

    Host* host_;
    Area names_;
    Area ships_;
    std::vector<BinRow> rows_;
};

} // namespace starwright::sheet
