// What the designer's tests share: seeded wish lists, and a judge that uses only the real rules.
#pragma once

#include "grid/designer/designer.hpp"
#include "grid/model/house_rules.hpp"
#include "grid/model/ship.hpp"
#include "support/ships.hpp"

#include <string>

namespace starwright::test {

struct WishList {
    std::string wishes_text;
    std::string rules_text;
    grid::Rules rules;
    grid::Wishes wishes;

    WishList(std::string wishes_as_text, std::string rules_as_text);

    [[nodiscard]] std::string shown() const;

    /// With the bridge.
    [[nodiscard]] int parts() const;

    /// What is wrong with `ship` as an answer, or "".
    [[nodiscard]] std::string fault_in(const grid::Ship& ship) const;

    /// Higher for the better of two ships by the first two aims, and never 0.
    [[nodiscard]] std::int64_t merit(std::int64_t movement, std::int64_t size) const;
    [[nodiscard]] std::int64_t merit(const grid::Ship& ship) const;
};

/// About `parts` parts, a group's own among them, under any rules, and a `max` of `most`.
WishList random_wishes(Dice& dice, std::size_t parts, int most);

} // namespace starwright::test
