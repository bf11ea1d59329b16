// The game master's table, as the commands and the sidebar read it.
#pragma once

#include "grid/battle/battle.hpp"
#include "workbook/host.hpp"

#include <memory>

namespace starwright::workbook {

class GameTable {
public:
    explicit GameTable(Host& host);

    [[nodiscard]] const grid::Battle& battle() const { return *battle_; }

    /// With its heading, wherever inserted rows and columns have put it.
    [[nodiscard]] Area log_area() const { return log_area_; }
    [[nodiscard]] const Table& log() const { return log_; }

    /// The battle as it would be with these posts and this log.
    [[nodiscard]] std::unique_ptr<grid::Battle> with(const Table& posts, const Table& log) const;
    [[nodiscard]] const Table& posts() const { return posts_; }

    /// Each refuses a table with no ships.
    [[nodiscard]] std::vector<const grid::BattleShip*> ships() const;
    [[nodiscard]] const grid::BattleShip& chosen() const;

    /// By its name or its number, as in the log. Refuses any other.
    [[nodiscard]] const grid::BattleShip& ship_called(std::string_view name) const;

    /// Empty if no ship is on such a side.
    [[nodiscard]] std::vector<const grid::BattleShip*> side_called(std::string_view name) const;

private:
    Host* host_;
    Area log_area_;
    Table log_;
    Table posts_;
    sheet::Input turn_;
    sheet::Input labels_;
    sheet::Input rules_;
    std::unique_ptr<grid::Battle> battle_;
};

/// What a click on a square of the sidebar's ship logs. It is kept in the profile.
inline constexpr std::string_view clicked_action = "ClickLogs";
inline constexpr std::string_view attacking_ship = "Attacker";

/// Gives the receipt. A post that can't be read is added too, so that the table names its fault.
std::string paste_on_table(Host& host);

/// Of the picked turn. `whom` is blank for all ships, or names a ship or a side.
struct Shared {
    std::string of; // for the receipt
    std::string report;
    Picture picture;
};
Shared report_of_table(Host& host, std::string_view whom);
Shared picture_of_table(Host& host, std::string_view whom);

// What the table does by itself, as the game master works in it.

/// The number of the ship whose row is selected, if that is to be chosen now. `last` was selected
/// on that tab before, so coming back to it chooses nothing.
std::optional<int> ship_selected(Host& host, Area& last);

/// Gives the rows of the log that lack them their formulas.
void fill_log_rows(Host& host);

} // namespace starwright::workbook
