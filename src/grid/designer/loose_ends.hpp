// Puts a drawing's parts on a deck, and settles what the drawing leaves open: the facing of a part
// that has none, and what a bay feeds where it points at no part.
#pragma once

#include "grid/designer/deck.hpp"
#include "grid/designer/step_budget.hpp"

namespace starwright::grid {

class LooseEnds {
public:
    explicit LooseEnds(const Needs& needs);

    /// The deck must be newly laid, and keep the draft.
    void start(Deck& deck);

    /// Moves on to the next way of settling them all. False if there is none, or the steps are
    /// spent.
    bool next(Deck& deck, StepBudget& budget);

    /// Every way has been tried.
    [[nodiscard]] bool is_over() const { return is_over_; }

    /// For each of `Needs::body_parts`, how many are not on the deck.
    [[nodiscard]] const std::vector<int>& left() const { return left_; }

    /// Of the drawing's own loose ends, how many no way reached.
    [[nodiscard]] int unreached() const { return unreached_; }

private:
    static constexpr int feeder = -1;

    struct End {
        Spot spot;
        int like;               // a wish with the code that it must have, or any `feeder`
        int option = -1;        // the last that was tried
        std::size_t listed = 0; // the ends that there were before it added its own, if it did
    };

    struct Option {
        int wish;
        Facing facing;
        bool opens_an_end; // a bay that points at a vacant square
    };

    [[nodiscard]] const Part& part_of(int wish) const;
    [[nodiscard]] bool suits(int wish, int like) const;
    [[nodiscard]] bool leads_on(const Deck& deck, Spot bay, Spot output) const;
    [[nodiscard]] bool can_put(const Deck& deck, const End& end, const Option& option) const;
    bool advance(Deck& deck, StepBudget& budget);
    void take_back(Deck& deck, End& end);

    const Needs* needs_;
    std::vector<Option> options_;
    std::vector<End> ends_;
    std::vector<int> left_;
    std::size_t depth_ = 0;
    int own_ends_ = 0;
    int unreached_ = 0;
    bool has_begun_ = false;
    bool is_over_ = false;
};

} // namespace starwright::grid
