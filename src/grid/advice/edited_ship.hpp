// A ship with a few squares changed, and whether one more change is safe. Each test looks only near
// the square, so that advice costs no more than a few readings of the whole ship.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/model/ship.hpp"

#include <map>

namespace starwright::grid {

class EditedShip {
public:
    EditedShip(const Ship& ship, const Rules& rules);

    [[nodiscard]] const Compartment* at(Square square) const;

    /// Behind the last compartment of its column, out of every line of fire, and within `width`.
    [[nodiscard]] bool can_add_thruster(Square square, std::int64_t width) const;
    [[nodiscard]] bool can_make_thruster(Square square) const;
    [[nodiscard]] bool can_remove(Square square) const;

    void put_thruster(Square square);
    void remove(Square square);

    /// Puts back what the ship had there.
    void undo(Square square) { changes_.erase(square); }

    [[nodiscard]] Ship ship() const;

private:
    [[nodiscard]] bool is_output(Square square, bool of_bays_only = false) const;
    [[nodiscard]] bool has_clear_exhaust(Square square) const;

    const Ship* ship_;
    const Rules* rules_;
    Part thruster_;
    std::map<Square, std::optional<Compartment>> changes_;
};

} // namespace starwright::grid
