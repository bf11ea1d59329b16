// The working of the Explosion Strength chart, and why an argument of its functions was refused.
#pragma once

#include "expstr/chart.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace starwright::words {

/// How the row was found and what it gives, or why there is no row.
std::string explain_row(const Decimal& strength, const expstr::Tech& tech,
                        const expstr::Rules& rules);

/// The Turn Mode of a ship that is on the chart, or why there is none.
std::string explain_turn_mode(const expstr::Scale& ship, std::int64_t impulse, std::int64_t hwarp,
                              const expstr::Tech& tech);

/// Why no impulse gives `mode` to a ship that is on the chart.
std::string explain_out_of_reach(const expstr::Scale& ship, expstr::TurnMode mode);

std::string bad_tech(std::string_view typed, std::span<const expstr::Tech> known);
std::string bad_tech_argument(std::string_view typed, std::span<const expstr::Tech> known);
std::string bad_mode_argument(std::string_view typed);
std::string bad_tracks_argument(std::string_view typed);

} // namespace starwright::words
