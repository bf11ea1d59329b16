// The figure that follows a stat's label: a number, a sum, or a working with its result.
#pragma once

#include "grid/text/claim_tokens.hpp"

#include <cstddef>
#include <optional>

namespace starwright::grid {

struct StatedFigure {
    Claim claim;
    std::size_t start; // among the tokens
    std::size_t end;
};

/// The one number at `at`.
Claim claim_of_number(Stat stat, const Token& number, bool negative);

/// Whether the number at `at` has a minus sign, and not a dash, before it.
bool has_minus(const Tokens& tokens, std::size_t at);

/// The figure that starts at `at`.
std::optional<StatedFigure> figure_at(const Tokens& tokens, std::size_t at, Stat stat);

} // namespace starwright::grid
