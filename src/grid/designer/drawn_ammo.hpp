// What can be known of a drawing's ammo before any outline is laid.
#pragma once

#include "grid/designer/needs.hpp"

namespace starwright::grid {

/// Why a drawn bay can reach no weapon, in words. Blank if each may.
std::string starved_bay(const Needs& needs);

/// For `Needs::bays_within_reach`.
Indexed<bool, most_lanes + 1> bays_within_reach(const Needs& needs);

} // namespace starwright::grid
