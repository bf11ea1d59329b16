// The words on a ship card.
#pragma once

#include "grid/model/house_rules.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace starwright::words {

namespace card {
inline constexpr std::string_view unnamed = "Unnamed ship";
inline constexpr std::string_view weapons = "Weapons";
inline constexpr std::string_view no_weapons = "None";
inline constexpr std::string_view damage = "Damage";
inline constexpr std::string_view wrecked = "Wrecked";
inline constexpr std::string_view cut_off = "Cut off";
inline constexpr std::string_view out_of_action = "Out of action";
inline constexpr std::string_view findings = "To mend";
inline constexpr std::string_view house_rules = "House rules";
inline constexpr std::string_view wing = "Shield wing";
inline constexpr std::string_view shots_key = "The number is its shots";
inline constexpr std::string_view no_figure = "–";
inline constexpr std::string_view footer =
    "North is up. Drawn by Starwright, an unofficial aid to Gravedust's build rules.";
} // namespace card

/// "28 of 30"
std::string out_of(std::int64_t figure, std::int64_t whole);

/// "North", or "No facing"
std::string side_name(std::optional<grid::Facing> side);

/// "▲3", for the weapons on one side.
std::string arrow_and_count(std::optional<grid::Facing> side, std::int64_t count);

/// "2 weapons, 12 shots". Weapons that were built with no bay have no shots to name.
std::string weapons_and_shots(std::int64_t weapons, std::int64_t shots, std::int64_t as_built);

/// What sets a group's own part apart: "thruster, 80 Thrust". Empty for a built-in part.
std::string part_figures(const grid::Part& part);

/// "Thruster × 4"
std::string times(std::string_view name, std::int64_t count);

std::string more_findings(std::int64_t count);

/// The settings that differ from Gravedust's: "max = 30, thrust = 60". Empty if none does.
std::string changed_settings(const grid::Rules& rules);

} // namespace starwright::words
