// The best legal ship for a list of wishes, which may ask it to keep a drawing. The same wishes
// always give the same ship.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/model/ship.hpp"
#include "grid/rules/submission.hpp"
#include "grid/rules/symmetry.hpp"
#include "input/table.hpp"

#include <variant>

namespace starwright::grid {

/// Exactly `count` of a part.
struct Wish {
    Part part;
    std::optional<Facing> facing; // only of a part that needs a clear line; none for any way
    std::int64_t count = 0;
};

struct Wishes {
    std::vector<Wish> parts;
    std::optional<std::int64_t> movement; // that is enough
    std::int64_t cover = 0;
    std::optional<std::int64_t> chain;
    std::optional<Part> thruster; // the built-in one unless given
    std::optional<Wish> spare;    // its count is not used
    std::optional<Wish> most;     // as many as can be had at `movement`, on top of `parts`
    std::int64_t variant = 0;
    std::optional<Axis> line;
    bool grows = true;
    Ship drawing; // to keep. Its frame is the grid, if it has one.
};

/// As the wish `line` spells it: "J", or "J/K".
std::string line_name(Axis line);

/// A ship as `Wishes::drawing` wants it. One that is smaller than the grid and has no labels is
/// centred. Throws `Fault` if it does not fit.
Ship on_the_grid(const Submission& drawn, const Rules& rules);

/// Wishes are laid out as house rules are. None if no wish is filled in. Throws `Fault`.
std::optional<Wishes> read_wishes(const Table& table, const Parts& parts);

struct Blueprint {
    Ship ship;   // on the 20 by 20 grid, and centred unless a drawing or a line says where
    bool proved; // that none is faster, or as fast and smaller
};

/// Why there is no ship.
struct Infeasible {
    bool proved = true;
    std::vector<Wish> parts{};              // to give up
    std::optional<std::int64_t> cover{};    // to give up
    std::optional<std::int64_t> chain{};    // to give up
    std::optional<std::int64_t> instead{};  // for a lone wish, a lower figure that can be had
    std::optional<std::int64_t> smallest{}; // the compartments that it would take, but for `max`
    std::optional<std::int64_t> max{};
    bool lacks_weapon = false; // for its ammo
    bool rules_allow_none = false;
    bool has_drawing = false;
    std::string conflict{};             // a plain fault of the drawing, which says all
    bool must_grow = false;             // so that `grow` is to give up
    std::optional<Axis> line{};         // to give up
    std::optional<Compartment> drawn{}; // to rub out
};

std::variant<Blueprint, Infeasible> design(const Wishes& wishes, const Rules& rules);

/// The smallest ship with at least this Movement.
struct Tradeoff {
    std::int64_t movement;
    int compartments;
    int thrusters;
    int width;
    bool proved;
};

/// From the slowest up, whatever Movement is wished for, and with no spare parts.
std::variant<std::vector<Tradeoff>, Infeasible> tradeoffs(const Wishes& wishes, const Rules& rules);

struct Narrower {
    int width;
    std::int64_t movement;
};

/// The widest ship of the same parts that is narrower than `now` and has Movement `next`, if a
/// short search finds one.
std::optional<Narrower> narrower_ship(const Ship& ship, const Rules& rules, std::int64_t now,
                                      std::int64_t next);

/// That ship itself, for an undamaged ship that has one with more Movement.
Ship rebuilt_ship(const Ship& ship, const Rules& rules);

} // namespace starwright::grid
