// How badly a ship is hurt.
#pragma once

#include "grid/battle/ledger.hpp"

#include <string_view>

namespace starwright::grid {

enum class Status { intact, damaged, out_of_action };

inline constexpr std::array<std::string_view, 3> status_codes{"intact", "damaged", "out of action"};

/// A part that has taken hits and holds counts as damage too.
Status status_of(const Ledger& ledger);

/// Of all its weapons. None for a ship that has no weapon with a bay.
std::optional<std::int64_t> shots_left(const Ledger& ledger);

} // namespace starwright::grid
