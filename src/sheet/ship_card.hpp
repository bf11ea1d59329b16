// The scene of a ship card, from a ship and its rules.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/text/submission.hpp"
#include "picture/scene.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace starwright::sheet {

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
picture::Card card_of(const grid::Submission& submission, const grid::Rules& rules,
                      const InPlay& in_play = {});

} // namespace starwright::sheet
