// The Stats: line of a forum post: writing it, reading it, and checking it against the ship.
#pragma once

#include "grid/model/stats.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::grid {

enum class Stat { movement, regen, energy, thrust, drag, compartments, width };

std::string_view stat_name(Stat stat);

/// None where the rules give no figure.
std::optional<std::int64_t> stat_value(Stat stat, const Stats& stats);

/// How a post gives a figure: digits, or "none".
std::string figure_text(std::optional<std::int64_t> figure);

struct Claim {
    Stat stat;
    std::string figure; // as `figure_text` would write it, or a fraction as it was typed

    [[nodiscard]] bool holds(const Stats& stats) const {
        return figure == figure_text(stat_value(stat, stats));
    }
};

enum class Claimed { none, right, wrong };

/// What a post claimed, each stat and figure once, set against the ship.
struct ClaimCheck {
    std::vector<Claim> right;
    std::vector<Claim> wrong;

    [[nodiscard]] Claimed outcome() const {
        if (!wrong.empty()) {
            return Claimed::wrong;
        }
        return right.empty() ? Claimed::none : Claimed::right;
    }
};

ClaimCheck check_claims(const std::vector<Claim>& claims, const Stats& stats);

/// Reads what follows "Stats:". Figures that these rules don't compute are passed over.
std::vector<Claim> read_claims(std::string_view line);

/// "Movement 11, Regen 1, Energy 4, Thrust 100, Drag 9"
std::string write_claims(const Stats& stats);

} // namespace starwright::grid
