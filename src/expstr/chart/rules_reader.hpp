// Reading the house rules of Explosion Strength.
#pragma once

#include "expstr/chart/rules.hpp"
#include "input/table.hpp"

namespace starwright::expstr {

/// The other family's settings are passed over. Throws `Fault`.
Rules read_rules(const Table& table);

} // namespace starwright::expstr
