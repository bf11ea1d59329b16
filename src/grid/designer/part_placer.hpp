// Puts into an outline the parts that can't go just anywhere: guns, the bridge, parts that need a
// twin, and ammo. It tries the likeliest squares first, and in the end every one.
#pragma once

#include "grid/designer/ammo_router.hpp"
#include "grid/designer/deck.hpp"
#include "grid/designer/loose_ends.hpp"
#include "grid/designer/step_budget.hpp"

#include <vector>

namespace starwright::grid {

class PartPlacer {
public:
    explicit PartPlacer(const Needs& needs);

    /// `shuffle_seed` shuffles the squares that are about as good. With 0, it takes the safest.
    SearchOutcome fill(const Outline& outline, const SizePlan& plan, int shuffle_seed,
                       StepBudget& budget);

    // These hold what `fill` last found.
    [[nodiscard]] const Deck& deck() const { return deck_; }
    [[nodiscard]] const AmmoRouter& router() const { return router_; }

    /// About how many parts the last `fill` could not place, if it failed.
    [[nodiscard]] int lacking() const { return lacking_; }

private:
    struct Placement {
        int rank;
        Spot spot;
        Facing facing;
    };

    /// One compartment to place.
    struct Turn {
        int wish;
        int before;         // of the same wish
        int after;          // of the same wish
        int after_alike;    // of the same code, if it needs a twin
        int placement = -1; // among its wish's placements
        int unmatched = 0;  // compartments that await a twin, once it is placed
    };

    [[nodiscard]] const Wish& wish_at(int index) const;
    [[nodiscard]] int jitter(int place, int range) const;
    [[nodiscard]] int gun_rank(Spot spot, Facing facing, const Wish& wish) const;
    [[nodiscard]] int inner_rank(Spot spot, const Wish& wish) const;
    [[nodiscard]] int steps_to_weapon(Spot spot) const;
    void list_turns(const std::vector<int>& counts);
    void list_placements(int wish);
    SearchOutcome take_turns(StepBudget& budget);
    bool place(Turn& turn, int unmatched, StepBudget& budget);

    const Needs* needs_;
    std::vector<int> order_;  // of the wishes
    std::vector<int> counts_; // that the turns are for
    std::vector<Turn> turns_;
    std::vector<std::vector<Placement>> placements_; // for each wish, the best first
    int loose_bays_ = 0; // that take no turn, and are left to the feeder
    int shuffle_seed_ = 0;
    int lacking_ = 0;
    Deck deck_;
    LooseEnds ends_;
    AmmoRouter router_;
};

} // namespace starwright::grid
