// The scene of a ship card, from a ship and its rules.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/rules/finding.hpp"
#include "grid/rules/submission.hpp"
#include "picture/scene.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace starwright::picture {

/// What a battle adds to the drawing.
struct InPlay {
    std::map<grid::Square, std::int64_t> shots_left{}; // by weapon
    std::optional<std::int64_t> energy_left{};
    std::vector<grid::Square> cut_off{}; // besides the broken chains, which the ship itself shows
};

/// The intact weapons that face one way.
struct Broadside {
    std::optional<grid::Facing> facing;
    std::int64_t weapons = 0;
    std::int64_t shots = 0;
    std::int64_t shots_as_built = 0;
};

/// Clockwise from north, without the sides that have no weapon.
std::vector<Broadside> broadsides(const grid::Ship& ship, const InPlay& in_play = {});

/// The submission must not be blank.
Card card_of(const grid::Submission& submission, const grid::Rules& rules,
             const InPlay& in_play = {});

// The ship itself, as a card draws it.

Tone tone_of(grid::Severity severity);

/// The intact thrusters and ammo bays that a wreck keeps from doing their job.
std::set<grid::Square> cut_off_links(const grid::Ship& ship);

/// The shots that a weapon has now.
std::int64_t shots_in_play(const grid::Ship& ship, const grid::Compartment& weapon,
                           const InPlay& in_play);

DeckPlan plan_of(const grid::Submission& submission, const std::vector<grid::Finding>& findings,
                 const InPlay& in_play);

} // namespace starwright::picture
