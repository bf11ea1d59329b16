#pragma once

#include "expstr/chart/fraction.hpp"
#include "expstr/chart/turn_mode.hpp"

#include <array>
#include <optional>

namespace starwright::expstr {

enum class Stat { size_class, move_cost, turn_mode };

inline constexpr std::array<Stat, 3> all_stats{Stat::size_class, Stat::move_cost, Stat::turn_mode};
inline constexpr int largest_size_class = 7;

/// Any of the three stats: as printed for a ship, as a chart gives them, or as a target.
struct Stats {
    std::optional<int> size_class{};
    std::optional<Fraction> move_cost{};
    std::optional<TurnMode> turn_mode{};

    [[nodiscard]] bool has(Stat stat) const {
        if (stat == Stat::size_class) {
            return size_class.has_value();
        }
        return stat == Stat::move_cost ? move_cost.has_value() : turn_mode.has_value();
    }

    /// With that stat alone.
    [[nodiscard]] Stats only(Stat stat) const {
        return {stat == Stat::size_class ? size_class : std::nullopt,
                stat == Stat::move_cost ? move_cost : std::nullopt,
                stat == Stat::turn_mode ? turn_mode : std::nullopt};
    }

    /// These, and where one is missing, that of `others`.
    [[nodiscard]] Stats over(const Stats& others) const {
        return {size_class ? size_class : others.size_class,
                move_cost ? move_cost : others.move_cost, turn_mode ? turn_mode : others.turn_mode};
    }

    [[nodiscard]] bool is_empty() const { return *this == Stats{}; }

    bool operator==(const Stats&) const = default;
};

} // namespace starwright::expstr
