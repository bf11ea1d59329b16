// Daisy chains of thrusters and of ammo.
#pragma once

#include "grid/model/ship.hpp"

#include <cstdint>
#include <vector>

namespace starwright::grid {

/// Whether this is a thruster whose output is another thruster.
bool is_chained(const Ship& ship, const Compartment& compartment);

/// The intact thrusters, less those with a wreck further down their chain, in reading order.
std::vector<const Compartment*> working_thrusters(const Ship& ship);

/// For each compartment, the Thrust that is lost if it alone is hit.
std::vector<std::int64_t> thrust_lost_with(const Ship& ship);

/// The intact bays whose shots reach this weapon, from any side. None if it is destroyed.
std::vector<const Compartment*> bays_feeding(const Ship& ship, const Compartment& weapon);

std::int64_t shots_of(const Ship& ship, const Compartment& weapon);

} // namespace starwright::grid
