// The ships that a place means, of either game.
#pragma once

#include "expstr/yard/yard.hpp"
#include "sheet/ship_argument.hpp"
#include "workbook/host.hpp"
#include "workbook/place.hpp"

namespace starwright::workbook {

inline constexpr Tabs tabs_with_grid_ships{Tab::own, Tab::grid, Tab::design, Tab::ship_view,
                                           Tab::bin};
inline constexpr Tabs tabs_with_ships{Tab::own,       Tab::grid,   Tab::design,
                                      Tab::ship_view, Tab::bin,    Tab::game_table,
                                      Tab::ssd,       Tab::roster, Tab::shipyard};

/// Each gives one ship at least, or refuses. A grid ship keeps the squares that can't be read.
std::vector<sheet::ShipArgument> grid_ships_at(Host& host, const Place& place);
std::vector<yard::Ship> yard_ships_at(Host& host, const Place& place);

/// For a receipt: "Dart" in quotation marks, "the ship", or "3 ships".
std::string ships_called(const std::vector<std::string>& names);

/// What a paste did to a list.
struct Tally {
    std::size_t added = 0;
    std::size_t replaced = 0;
    std::size_t updated = 0;
    std::size_t passed_over = 0;

    /// "Added 2 ships, replaced 1, passed over 5."
    [[nodiscard]] std::string receipt() const;
};

/// For a receipt: where a post's figures differ from ours. Blank if none does.
std::string false_claims_note(const grid::Submission& ship, const grid::Rules& rules);

/// A row of a roster's grid ships that gives counts in place of a design.
struct CountedShip {
    std::string movement;
    std::string fault;
};

/// None in a list that has no counts.
std::optional<CountedShip> counted_ship(Host& host, int row);

} // namespace starwright::workbook
