#pragma once

#include <bitset>
#include <string_view>

namespace starwright::expstr {

/// The firing arcs at the end of a weapon's name, as in "Phaser-1 (FA+L)" or "PH-1-FH": twelfths of
/// a circle, clockwise from dead ahead. None unless every one of them is known.
std::bitset<12> arcs_in(std::string_view name);

} // namespace starwright::expstr
