// The working of the Explosion Strength functions, in words.
#pragma once

#include "expstr/chart.hpp"
#include "expstr/ssd.hpp"

#include <cstdint>
#include <string>

namespace starwright::expstr {

/// How the row was found and what it gives, or why there is no row.
std::string explain_row(const Decimal& expstr, const Tech& tech, const Rules& rules);

/// The Turn Mode on `row`, or why there is none.
std::string explain_turn_mode(const Row& row, std::int64_t impulse, std::int64_t hwarp,
                              const Tech& tech);

/// Why no impulse gives `mode` on `row`.
std::string explain_out_of_reach(const Row& row, TurnMode mode);

} // namespace starwright::expstr
