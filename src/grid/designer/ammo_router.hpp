// Ammo: growing each weapon's chains of bays in turn, so that all get a fair share.
#pragma once

#include "grid/designer/deck.hpp"

#include <vector>

namespace starwright::grid {

class AmmoRouter {
public:
    struct Magazine {
        Spot weapon;
        int bays = 0;
        int links = 0; // from each bay to the weapon, summed: the bays that hits on bays would cost
        Spot growing;  // the first of its squares that may still have a neighbour to take
        Spot newest;
    };

    /// Turns the bays that are on the deck towards weapons, and adds `more` on vacant squares. It
    /// takes every square that a weapon can reach before it gives up, and then changes nothing.
    bool feed(Deck& deck, const Needs& needs, int more);

    [[nodiscard]] const std::vector<Magazine>& magazines() const { return magazines_; }

    /// The bays that the last `feed` could not place or reach.
    [[nodiscard]] int unfed() const { return more_ + unfed_; }

private:
    [[nodiscard]] bool can_take(const Deck& deck, Spot spot, Facing way) const;
    [[nodiscard]] int rivalry(const Deck& deck, Spot spot, Facing way) const;
    bool grow(Deck& deck, Magazine& magazine);

    std::vector<Magazine> magazines_;
    Indexed<std::int16_t, Deck::spots>
        depth_{}; // 1 for a weapon, 0 if not reached, -1 for such a bay
    Indexed<std::int16_t, Deck::spots> next_{}; // in the order in which a magazine took them
    int more_ = 0;
    int unfed_ = 0;
};

} // namespace starwright::grid
