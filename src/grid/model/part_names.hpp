// What grid parts are called.
#pragma once

#include "grid/model/ship.hpp"

namespace starwright::grid {

/// In a sentence: "weapon", "LZ weapon" for a group's own, or the name that the group gave it.
std::string noun(const Part& part);

/// In a legend: "Weapon", or the noun of a group's own.
std::string title(const Part& part);

/// "the weapon on B4"
std::string mention(const Compartment& compartment);

} // namespace starwright::grid
