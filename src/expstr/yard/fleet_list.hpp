// A list of a shipyard's ships, and how many of each.
#pragma once

#include "expstr/yard/yard.hpp"

namespace starwright::yard {

struct FleetLine {
    int row;
    const Ship* ship; // null if the line is at fault
    std::int64_t quantity;
    std::string fault;
};

/// `list` has names, and may have quantities beside them. A blank quantity is 1.
std::vector<FleetLine> read_fleet(const Yard& yard, const Table& list);

} // namespace starwright::yard
