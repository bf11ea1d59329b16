#pragma once

#include "expstr/chart/fraction.hpp"
#include "expstr/chart/stats.hpp"
#include "expstr/chart/turn_mode.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace starwright::expstr {

/// A column printed "-": a better Turn Mode already needs no impulse.
inline constexpr int dash = -1;

/// A column that no impulse reaches, as where the steps past the non-TNG chart have vacated it.
inline constexpr int out_of_reach = -2;

/// One row of a chart, printed or continued past its end.
struct Row {
    std::int64_t low;
    std::int64_t high;
    int size_class;
    Fraction move_cost;
    std::array<int, TurnMode::count> impulse;

    /// "100-129", or "3" for a row of one value.
    [[nodiscard]] std::string label() const;

    /// The leftmost column whose number is at most `boxes`.
    [[nodiscard]] std::optional<TurnMode> turn_mode(std::int64_t boxes) const;

    /// The least impulse for `mode` or a better one.
    [[nodiscard]] std::optional<int> impulse_for(TurnMode mode) const;

    [[nodiscard]] Stats stats(std::int64_t turning_boxes) const {
        return {size_class, move_cost, turn_mode(turning_boxes)};
    }

    bool operator==(const Row&) const = default;
};

} // namespace starwright::expstr
