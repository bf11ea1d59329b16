// Why a house rule can't be used. A `row` counts from 1, and is none if the rules have only one.
#pragma once

#include "grid/model/parts.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::words {

/// The setting "max" on row 3 of the rules. It is the `label` of the reasons below.
std::string the_setting(std::string_view name, std::optional<int> row);

std::string unknown_setting(std::string_view label, const std::vector<std::string>& known);
std::string not_a_setting(std::string_view typed, std::optional<int> row);
std::string value_with_no_setting(std::string_view typed, std::optional<int> row);
std::string value_out_of_place(std::string_view label, std::string_view typed);
std::string setting_given_twice(std::string_view label, std::string_view typed,
                                std::string_view first);

/// `accepted` lists the values that the setting takes.
std::string bad_setting_value(std::string_view label, std::string_view typed,
                              std::string_view accepted);

/// Blank if there are no such texts.
std::string passed_over(const std::vector<std::string>& titles);

std::string no_setting_to_show(std::string_view typed, const std::vector<std::string>& known);
std::string bad_origin(std::string_view label, std::string_view typed);
std::string width_of_penalty(std::string_view label);
std::string hits_for_no_part(std::string_view label, const grid::Part& nearest);

std::string no_built_in_part(std::string_view label, std::string_view typed);
std::string no_word_of_a_part(std::string_view label, std::string_view typed);
std::string word_for_another_part(std::string_view label, std::string_view word, grid::Kind owner);
std::string word_with_no_value(std::string_view label, std::string_view word);
std::string word_given_twice(std::string_view label, std::string_view word);
std::string figure_of_part(std::string_view word, std::string_view label);
std::string part_name_too_long(std::string_view label, std::size_t most);
std::string bad_code(std::string_view label, std::string_view code, const grid::CodeFault& fault);

} // namespace starwright::words
