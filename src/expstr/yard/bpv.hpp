// A ship's BPV as it is typed: a figure, two of them, or for a variant a change.
#pragma once

#include "expstr/yard/yard.hpp"

namespace starwright::yard {

/// Of "145/100", the second figure is the combat value, and counts. None if that is no number.
std::optional<double> typed_points(std::string_view bpv);

/// Whether it starts with a sign.
bool is_a_change(std::string_view bpv);

/// Each figure of `bpv`, or of another change, with `change` made. None if either can't be read.
std::optional<std::string> changed_bpv(std::string_view bpv, std::string_view change);

/// Sets the BPV and the points of a ship whose figures are worked out. `base` may be null.
void settle_points(Ship& ship, const Ship* base);

} // namespace starwright::yard
