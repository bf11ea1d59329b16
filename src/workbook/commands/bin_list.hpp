// A list of designs: the columns named Bin_names and Bin_ships, with a ship in each row.
#pragma once

#include "workbook/commands/board.hpp"
#include "workbook/commands/ship_list.hpp"
#include "workbook/commands/ships.hpp"
#include "workbook/host.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::workbook {

struct BinRow {
    std::string name;
    std::string design;

    bool operator==(const BinRow&) const = default;
};

class Bin : public ShipList {
public:
    /// Refuses a workbook that has no such list.
    explicit Bin(Host& host);

    [[nodiscard]] const std::vector<BinRow>& rows() const { return rows_; }
    [[nodiscard]] std::vector<std::size_t> rows_named(std::string_view name) const override;
    [[nodiscard]] sheet::ShipArgument ship_in(std::size_t row) const;

    [[nodiscard]] std::string name_of(std::size_t ship) const override {
        return rows_.at(ship).name;
    }
    [[nodiscard]] Area name_cell(std::size_t ship) const override {
        return names_.part(static_cast<int>(ship), 0);
    }
    std::size_t duplicate(std::size_t ship, std::string_view name) override;
    void rename(std::size_t ship, std::string_view name) override;
    void remove(std::size_t ship) override;

    /// The row that the ship on the board, under this name, was opened from or last saved to.
    [[nodiscard]] std::optional<std::size_t> tied_row(const Board& board,
                                                      std::string_view name) const;
    void tie_to_row(std::size_t row, const Board& board, std::string_view name) const;

    /// The row that has this design under this name, or under the name with a number after it.
    [[nodiscard]] std::optional<std::size_t> row_holding(const BinRow& ship) const;

    /// Puts each ship in an empty row, or in place of its namesake if the user chooses that. Gives
    /// the row of each, or none for one that the user skipped. Refuses if there is too little room.
    std::vector<std::optional<std::size_t>> add(std::span<const BinRow> ships, Tally& tally);

    void replace(std::size_t row, const BinRow& ship);

private:
    [[nodiscard]] std::vector<std::size_t> empty_rows() const;
    [[nodiscard]] Choice settle_clashes(std::span<const BinRow> ships) const;

    /// In a list of ours, the whole row, with the player's notes.
    [[nodiscard]] std::vector<Area> cells_of(std::size_t row) const;

    void write(std::span<const std::size_t> rows);

    Host* host_;
    Area names_;
    Area ships_;
    std::vector<BinRow> rows_;
};

/// Gives what the receipt says after its tally.
std::string paste_in_bin(Host& host, const std::vector<std::string>& posts, Tally& tally);

} // namespace starwright::workbook
