// The words on a Star Fleet Battles ship's play sheet.
#pragma once

#include "expstr/fraction.hpp"
#include "expstr/role.hpp"
#include "expstr/tech.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace starwright::words {

std::string unnamed_vessel();

/// Blank ones are left out.
std::string play_subtitle(std::string_view empire, std::string_view ship_class,
                          std::string_view year, const expstr::Tech& tech, std::string_view base);

std::string ship_datum(std::string_view label, std::string_view value);
std::string shield_title(std::size_t number);
std::string group_title(expstr::Group group);

/// `warp`: the ship's warp boxes, if they can't pay for every speed.
std::string speeds_title(expstr::Fraction cost, std::optional<std::int64_t> warp);

std::string which_copy(std::int64_t number, std::int64_t count);
std::string play_footer(std::int64_t strength, bool in_megaboxes);

} // namespace starwright::words
