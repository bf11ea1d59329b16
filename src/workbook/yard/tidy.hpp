// The commands that keep a shipyard tidy. Each gives its receipt.
#pragma once

#include "workbook/commands/ship_list.hpp"

#include <memory>

namespace starwright::workbook {

/// A ship is its column of the range Shipyard.
std::unique_ptr<ShipList> yard_list(Host& host);

std::string new_variant(const Invocation& call);

/// The selected ships change places with the column beside them.
std::string move_ships(const Invocation& call, bool to_the_east);

/// With a name, it files that system with its kind. With none, it opens a row at the selection.
std::string insert_system(const Invocation& call);

} // namespace starwright::workbook
