// Puts into an outline the parts that can't go just anywhere: guns, the bridge, parts that need a
// twin, and ammo. It tries the likeliest squares first, and in the end every one.
#pragma once

#include "grid/design/deck.hpp"
#include "grid/design/effort.hpp"
#include "grid/design/feed.hpp"

#include <vector>

namespace starwright::grid {

class Outfitter {
public:
    explicit Outfitter(const Needs& needs);

    /// `taste` shuffles the squares that are about as good. With 0, it takes the safest.
    Outcome fill(const Outline& outline, const Plan& plan, int taste, Effort& effort);

    // These hold what `fill` last found.
    [[nodiscard]] const Deck& deck() const { return deck_; }
    [[nodiscard]] const Feeder& feeder() const { return feeder_; }

private:
    struct Berth {
        int rank;
        Spot spot;
        Facing facing;
    };

    /// One compartment to place.
    struct Turn {
        int wish;
        int before;        // of the same wish
        int after;         // of the same wish
        int after_alike;   // of the same code, if it needs a twin
        int berth = -1;    // among its wish's berths
        int unmatched = 0; // compartments that await a twin, once it is placed
    };

    [[nodiscard]] const Wish& wish_at(int index) const;
    [[nodiscard]] int jitter(int place, int range) const;
    [[nodiscard]] bool has_free_output(Spot spot, Facing facing) const;
    [[nodiscard]] int gun_rank(Spot spot, Facing facing, const Wish& wish) const;
    [[nodiscard]] int inner_rank(Spot spot, const Wish& wish) const;
    [[nodiscard]] int steps_to_weapon(Spot spot) const;
    void list_berths(int wish);
    bool place(Turn& turn, int unmatched, Effort& effort);

    const Needs* needs_;
    std::vector<Turn> turns_;
    std::vector<std::vector<Berth>> berths_; // for each wish, the best first
    int loose_bays_ = 0;                     // that take no turn, and are left to the feeder
    int taste_ = 0;
    Deck deck_;
    Feeder feeder_;
};

} // namespace starwright::grid
