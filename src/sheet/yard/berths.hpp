// Which column of a shipyard each pasted ship goes to.
#pragma once

#include "sheet/host.hpp"
#include "sheet/yard/post.hpp"

#include <vector>

namespace starwright::sheet {

struct Berth {
    PastedShip ship; // only what is to be written, under the name that it will have
    int column;
    bool is_whole; // It takes the whole column. Otherwise it adds details to the ship there.
};

/// `yard` was read from `table`. Where a ship would change what is typed there, it asks. Refuses if
/// there is too little room, or nothing new.
std::vector<Berth> find_berths(Host& host, const std::vector<PastedShip>& ships, const Table& table,
                               const Yard& yard);

} // namespace starwright::sheet
