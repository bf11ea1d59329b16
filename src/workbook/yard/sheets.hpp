// The shipyard and the SSD sheet, as the commands read and write them.
#pragma once

#include "expstr/yard/yard.hpp"
#include "workbook/host.hpp"
#include "workbook/place.hpp"

#include <vector>

namespace starwright::workbook {

// The shipyard, as the commands find it.

/// The range named Shipyard. Refuses a workbook that has none.
Area shipyard_area(Host& host);

/// The selected ships. Each refuses one that is at fault. A roster has only totals, so its ship has
/// one system that stands for all that is not listed.
std::vector<yard::Ship> ships_of_shipyard(Host& host, const Place& place);
std::vector<yard::Ship> ships_of_roster(Host& host, const Place& place);

/// Adds the ships, or their details to ships that are there. All of them fit, or it refuses.
std::string paste_into_shipyard(Host& host);

// The SSD sheet, as a shipyard of one ship.

/// Refuses a ship that is at fault. It may have no name.
yard::Ship ship_on_ssd(Host& host);

/// In place of the ship that is there.
std::string paste_onto_ssd(Host& host);

} // namespace starwright::workbook
