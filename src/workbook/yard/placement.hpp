// Which column of a shipyard each pasted ship goes to.
#pragma once

#include "expstr/yard/pasted.hpp"
#include "expstr/yard/post.hpp"
#include "workbook/host.hpp"

#include <vector>

namespace starwright::workbook {

struct Placement {
    yard::PastedShip ship; // only what is to be written, under the name that it will have
    int column;
    bool is_whole; // It takes the whole column. Otherwise it adds details to the ship there.
};

/// `yard` was read from `table`. Where a ship would change what is typed there, it asks. Refuses if
/// there is too little room, or nothing new.
std::vector<Placement> find_placements(Host& host, const std::vector<yard::PastedShip>& ships,
                                       const Table& table, const yard::Yard& yard);

} // namespace starwright::workbook
