// Why a wish can't be read, or can't be met. A `row` counts from 1, and is none if there is only
// one.
#pragma once

#include "grid/design/designer.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace starwright::words {

/// The wish "cover" on row 3 of the wishes. It is the `label` of the reasons below.
std::string the_wish(std::string_view name, std::optional<int> row);

std::string not_a_wish(std::string_view typed, std::optional<int> row);
std::string unknown_wish(std::string_view label, const grid::Part& nearest);
std::string wish_for_no_part(std::string_view label, std::string_view typed,
                             const grid::Part& nearest);
std::string not_a_thruster(std::string_view label, std::string_view typed);
std::string not_a_spare(std::string_view label, std::string_view typed);
std::string wish_for_wreck(std::string_view label);
std::string wish_for_turned_thruster(std::string_view label);
std::string wish_for_turned_bay(std::string_view label);

std::string no_design(const grid::Dilemma& dilemma);

/// The name of a design, which has one only if the search was cut short.
std::string design_name(const grid::Blueprint& blueprint);

std::string proved_best(bool proved);

std::string no_wishes();
std::string no_wishes_in_reach();

} // namespace starwright::words
