// What keeps a search bounded and repeatable: a count of steps, and random numbers with a seed.
#pragma once

#include <algorithm>
#include <cstdint>

namespace starwright::grid {

/// A step is about as much work as judging one row of a ship.
class StepBudget {
public:
    explicit StepBudget(std::int64_t steps) : left_(steps) {}

    void spend(std::int64_t steps) { left_ -= steps; }
    [[nodiscard]] bool is_spent() const { return left_ <= 0; }
    [[nodiscard]] std::int64_t left() const { return left_; }

    /// Runs `task` on at most `steps` of what is left.
    template <typename Task>
    auto lend(std::int64_t steps, Task task) {
        const std::int64_t lent = std::max<std::int64_t>(std::min(steps, left_), 0);
        StepBudget share(lent);
        auto result = task(share);
        spend(lent - share.left_);
        return result;
    }

private:
    std::int64_t left_;
};

enum class SearchOutcome { found, impossible, unsure };

/// SplitMix64, since the standard's distributions differ between platforms, and its engines are
/// either poor with small seeds or slow to start.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    int below(int bound) {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return static_cast<int>(((mixed >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }

private:
    std::uint64_t state_;
};

} // namespace starwright::grid
