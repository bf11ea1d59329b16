// From a deck to a ship: the parts that may go anywhere are dealt out, and it is centred.
#pragma once

#include "grid/design/deck.hpp"
#include "grid/model/ship.hpp"

namespace starwright::grid {

/// Its frame is the whole grid.
Ship launched(const Deck& deck, const Needs& needs);

} // namespace starwright::grid
