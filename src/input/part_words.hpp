// The words of a rule such as: part MK2 = thruster thrust 80 name "Mark 2"
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace starwright::input {

/// The next word, or all that stands between quotation marks. Blank at the end.
std::string_view take_term(std::string_view& text);

/// In the order of the columns of a workbook's table of parts, after the code. The first is the
/// built-in part that it works as, and the last two are "yes" or blank.
inline constexpr std::array<std::string_view, 8> part_word_names{
    "works as", "name", "thrust", "ammo", "regen", "energy", "symmetric", "unobstructed"};
using PartWords = std::array<std::string, part_word_names.size()>;

/// It checks no value. None if a word is unknown, or is there twice.
std::optional<PartWords> read_part_words(std::string_view definition);
std::string spelled(const PartWords& words);

} // namespace starwright::input
