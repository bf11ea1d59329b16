// One ship's account through a battle. It is no referee: it is told what happened, and keeps every
// figure right.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/model/ship.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

namespace starwright::grid {

enum class Action { hit, repair, fire, reload, spend, gain, note };

/// A row of the log.
struct Order {
    Action action;
    std::vector<Square> squares{}; // one that is named twice is acted on twice
    std::int64_t amount = 1;
};

/// The figures that a hit or a repair can change.
struct Gauges {
    std::optional<std::int64_t> movement; // none for a ship that is too wide
    std::int64_t regen = 0;
    std::int64_t capacity = 0; // the Energy that its intact parts hold
    std::int64_t energy = 0;   // what it has left
    bool out_of_action = false;
};

/// The shots that reach a weapon.
struct Supply {
    Square weapon;
    std::int64_t before = 0;
    std::int64_t after = 0;
};

/// What an order did on one square.
struct Effect {
    enum class Outcome { miss, wing, repeat, dented, destroyed, whole, repaired, fired, reloaded };

    Square square;
    Outcome outcome;
    std::optional<Part> part{};

    /// The hits that a dented part has taken, or the shots that were lost, fired or loaded.
    std::int64_t count = 0;

    std::vector<Square> thrusters{}; // cut off by a hit, or joined up again by a repair
    std::vector<Square> bays{};      // likewise
    std::optional<Supply> supply{};  // of the weapon that this part is or feeds, if it has bays
    Gauges before{};
    Gauges after{};
};

/// Energy that was spent or gained.
struct Transfer {
    std::int64_t asked; // negative if spent
    Gauges before;
    Gauges after;
};

/// Why an order was skipped whole.
struct Obstacle {
    enum class Cause {
        out_of_action,
        nothing_to_repair,
        not_a_weapon,
        not_a_bay,
        wrecked,
        too_few_shots,
        too_little_energy,
    };

    Cause cause;
    Square square{};
    std::optional<Part> part{}; // that is on the square
    std::int64_t asked = 0;
    std::int64_t held = 0;
    std::vector<Square> instead{}; // the ship's intact weapons, or bays
};

using Entry = std::variant<std::vector<Effect>, Transfer, Obstacle>;

class Ledger {
public:
    /// In turn 1, with full Energy and full bays. `rules` must outlive it.
    Ledger(Ship ship, const Rules& rules);

    /// Adds the Regen of each turn up to this one. It never goes back.
    void begin_turn(std::int64_t turn);

    Entry apply(const Order& order);
    Effect hit(Square square, std::int64_t hits = 1);

    [[nodiscard]] const Ship& ship() const { return ship_; }
    [[nodiscard]] const Gauges& gauges() const { return gauges_; }
    [[nodiscard]] std::int64_t turn() const { return turn_; }

    /// What Regen added to Energy, or took from it, as this turn began.
    [[nodiscard]] std::int64_t regained() const { return regained_; }

    /// These four take one of `ship()`'s compartments.
    [[nodiscard]] std::int64_t shots(const Compartment& weapon) const;
    [[nodiscard]] bool needs_ammo(const Compartment& weapon) const;
    [[nodiscard]] std::int64_t hits_taken(const Compartment& compartment) const;

    /// Whether it is an intact thruster or bay that a wreck keeps from its work.
    [[nodiscard]] bool is_cut_off(const Compartment& compartment) const;

private:
    struct Account {
        std::int64_t hits = 0;
        std::int64_t shots = 0;
        bool cut_off = false;
        std::optional<Square> weapon{};  // that this is, or was built to feed
        std::vector<std::size_t> bays{}; // a weapon's, in the order in which they empty
    };

    Account& account(const Compartment& compartment);
    [[nodiscard]] const Account& account(const Compartment& compartment) const;

    void find_bays();
    void take_stock();
    void add_energy(std::int64_t amount);
    void set_destroyed(const Compartment& target, bool destroyed, Effect& effect);

    [[nodiscard]] std::optional<Obstacle> obstacle_to(const Order& order) const;
    [[nodiscard]] std::optional<Obstacle> obstacle_on(Square square, Action action,
                                                      std::int64_t amount) const;

    [[nodiscard]] Effect opened(Square square, Effect::Outcome outcome) const;
    [[nodiscard]] Effect closed(Effect effect) const;
    Effect repair(Square square);
    Effect fire(Square square, std::int64_t shots);
    Effect reload(Square square);

    Ship ship_;
    const Rules* rules_;
    std::vector<Account> accounts_; // for each compartment
    Gauges gauges_;
    std::int64_t turn_ = 1;
    std::int64_t regained_ = 0;
};

} // namespace starwright::grid
