// The best legal ship for a list of wishes. The same wishes always give the same ship.
#pragma once

#include "grid/design/wishes.hpp"
#include "grid/model/house_rules.hpp"
#include "grid/model/ship.hpp"

#include <variant>

namespace starwright::grid {

struct Blueprint {
    Ship ship;   // centred on the 20 by 20 grid
    bool proved; // that none is faster, or as fast and smaller
};

/// Why there is no ship.
struct Dilemma {
    bool proved = true;
    std::vector<Wish> parts{};              // to give up
    std::optional<std::int64_t> cover{};    // to give up
    std::optional<std::int64_t> chain{};    // to give up
    std::optional<std::int64_t> instead{};  // for a lone wish, a lower figure that can be had
    std::optional<std::int64_t> smallest{}; // the compartments that it would take, but for `max`
    std::optional<std::int64_t> max{};
    bool lacks_weapon = false; // for its ammo
    bool rules_allow_none = false;
};

std::variant<Blueprint, Dilemma> design(const Wishes& wishes, const Rules& rules);

/// The smallest ship with at least this Movement.
struct Tradeoff {
    std::int64_t movement;
    int compartments;
    int thrusters;
    int width;
    bool proved;
};

/// From the slowest up, whatever Movement is wished for, and with no spare parts.
std::variant<std::vector<Tradeoff>, Dilemma> tradeoffs(const Wishes& wishes, const Rules& rules);

} // namespace starwright::grid
