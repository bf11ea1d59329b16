// The ship itself, as a card draws it.
#pragma once

#include "grid/rules/finding.hpp"
#include "sheet/ship_card.hpp"

#include <set>

namespace starwright::sheet {

picture::Tone tone_of(grid::Severity severity);

/// The intact thrusters and ammo bays that a wreck keeps from doing their job.
std::set<grid::Square> cut_off_links(const grid::Ship& ship);

/// The shots that a weapon has now.
std::int64_t shots_in_play(const grid::Ship& ship, const grid::Compartment& weapon,
                           const InPlay& in_play);

picture::Plan plan_of(const grid::Submission& submission,
                      const std::vector<grid::Finding>& findings, const InPlay& in_play);

} // namespace starwright::sheet
