// Which wish each drawn part counts towards.
#pragma once

#include "grid/designer/needs.hpp"

namespace starwright::grid {

/// The wishes for parts, with one more for each drawn part that has none, since it stays at the
/// number drawn. Hull and the thruster that the designer adds get none.
std::vector<Wish> totals_of(const Wishes& wishes, const Rules& rules);

/// Sets `wish_of_pin` and `loose`. Gives the reason if the wishes are too few for the pins.
std::string allot_pins(Needs& needs);

/// Makes the counts of guns and of unpaired parts those that the search has still to place.
void leave_out_pins(Needs& needs);

} // namespace starwright::grid
