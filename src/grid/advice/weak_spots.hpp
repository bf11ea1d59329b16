// What one hit can cost.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/model/ship.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace starwright::grid {

enum class Loss { movement, regen, energy, shots };

/// For each compartment, what is lost if it alone is destroyed. None for the Movement of a ship
/// that has none.
std::optional<std::vector<std::int64_t>> weak_spots(const Ship& ship, const Rules& rules,
                                                    Loss loss);

} // namespace starwright::grid
