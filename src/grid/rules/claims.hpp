// The figures that a post states for its ship: writing them, and checking them against the ship.
#pragma once

#include "grid/model/stats.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::grid {

enum class Stat { movement, regen, energy, thrust, drag, compartments, width, penalty };

std::string_view stat_name(Stat stat);

/// None where the rules give no figure.
std::optional<std::int64_t> stat_value(Stat stat, const Stats& stats);

/// How a post gives a figure: digits, or "none".
std::string figure_text(std::optional<std::int64_t> figure);

struct Claim {
    Stat stat;
    std::string figure; // as `figure_text` would write it, or else as it was typed

    /// What it may mean: "6/20" has two readings, and "7.69" has none.
    std::vector<std::optional<std::int64_t>> readings{};

    [[nodiscard]] bool holds(const Stats& stats) const;
};

enum class Claimed { none, mentioned, right, wrong };
inline constexpr std::array<std::string_view, 4> claimed_codes{"not made", "mentioned", "right",
                                                               "wrong"};

/// What a post claimed, each stat and figure once, set against the ship.
struct ClaimCheck {
    std::vector<Claim> right;
    std::vector<Claim> wrong;
};

ClaimCheck check_claims(const std::vector<Claim>& claims, const Stats& stats);

/// "Movement 11, Regen 1, Energy 4, Thrust 100, Drag 9"
std::string write_claims(const Stats& stats);

} // namespace starwright::grid
