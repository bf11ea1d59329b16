// Hits, and what they cost.
#pragma once

#include "grid/battle/ledger.hpp"
#include "grid/model/house_rules.hpp"
#include "grid/model/ship.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::grid {

enum class Status { intact, damaged, out_of_action };

/// A part that has taken hits and holds counts as damage too.
Status status_of(const Ledger& ledger);

} // namespace starwright::grid
