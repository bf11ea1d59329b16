// How one square is written. Text here has been through `normalise`.
#pragma once

#include "grid/model/ship.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace starwright::grid {

inline constexpr std::string_view wing_mark = "~";

bool is_empty_mark(std::string_view typed);

/// A dash, an underscore or a raised dot: in a text, these too stand for an empty square.
bool is_faint_mark(std::string_view word);

bool is_empty_in_text(std::string_view word);

/// Reads a code with its facing and its damage mark, in any spelling. The square is left at A1.
std::optional<Compartment> read_compartment(std::string_view typed, const Parts& parts);

/// Whether `typed` is a compartment, a wing or an empty square.
bool reads_as_square(std::string_view typed, const Parts& parts);

/// Whether `word` is one arrow and nothing else.
bool is_arrow(std::string_view word);

/// Whether `word` is or holds an arrow. A v counts only on its own.
bool holds_arrow(std::string_view word);

/// The usual spelling: "WP^", "THv*".
std::string spell(const Compartment& compartment);

} // namespace starwright::grid
