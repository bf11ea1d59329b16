// The picture of a battle's turn, for a forum's column.
#pragma once

#include "grid/battle/battle.hpp"
#include "picture/scene.hpp"

#include <span>

namespace starwright::picture {

/// As it stands, with the hits of the ledger's turn ringed. `played` has recorded that turn.
Card card_in_battle(const grid::Battle& battle, const grid::BattleShip& ship,
                    const grid::PlayedShip& played);

/// Two ships to a row, over one legend.
Picture turn_picture(const grid::Battle& battle, std::span<const grid::BattleShip* const> ships);

} // namespace starwright::picture
