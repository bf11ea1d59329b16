// The SSD sheet, as a shipyard of one ship.
#pragma once

#include "sheet/host.hpp"
#include "sheet/yard/yard.hpp"

#include <string_view>

namespace starwright::sheet {

bool is_ssd_in_front(Host& host);

/// Refuses a ship that is at fault. It may have no name.
Vessel vessel_on_ssd(Host& host);

/// In place of the ship that is there.
void paste_onto_ssd(Host& host, std::string_view text);

} // namespace starwright::sheet
