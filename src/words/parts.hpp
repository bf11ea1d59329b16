// What grid parts and ships are called, what each part does, and why one can't be used.
#pragma once

#include "grid/model/ship.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace starwright::words {

/// In a sentence: "weapon", "LZ weapon" for a group's own, or the name that the group gave it.
std::string noun(const grid::Part& part);

/// In a legend: "Weapon", or the noun of a group's own.
std::string title(const grid::Part& part);

/// "the weapon on B4"
std::string mention(const grid::Compartment& compartment);

/// "weapon, facing north"
std::string facing_part(const grid::Part& part, grid::Facing facing);

std::string shield_wing();
std::string explain_part(const grid::Part& part);

std::string not_a_part(std::string_view typed, const grid::Part& nearest);
std::string not_a_square(std::string_view typed);

/// `found` is what the square holds, if anything.
std::string not_a_weapon(std::string_view typed, const grid::Compartment* found);

std::string will_not_fit(grid::Box drawing, std::int64_t columns, std::int64_t rows);
std::string wording(const grid::ShipFault& fault);

} // namespace starwright::words
