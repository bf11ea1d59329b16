#include "grid/designer/appeal.hpp"
#include "grid/designer/sketch.hpp"

#include <set>

namespace starwright::grid {
namespace {

class Polisher {
public:
    Polisher(const Solution& solution, const Needs& needs)
        : plan_(solution.plan), needs_(&needs), placer_(needs) {
        judge(solution.outline, 0, first_steps);
    }

    /// Many fresh sketches, and then small changes to the best few.
    void work() {
        constexpr int sketches = 48;
        for (int count = 0; count < sketches; ++count) {
            if (const std::optional<Outline> outline = sketch(plan_, *needs_, random_)) {
                judge(*outline, any_taste(), later_steps());
            }
        }
        const int changes = 40 + std::min(plan_.size(), 60);
        for (const std::size_t start : best_of_each_outline(3)) {
            climb(start, changes);
        }
        climb(best_of_each_outline(1).front(), 2 * changes);
    }

    Deck variant(std::int64_t number) {
        constexpr std::size_t most_outlines = 6;
        std::vector<std::size_t> order = best_of_each_outline(number == 0 ? 1 : most_outlines);
        if (number >= std::ssize(order)) {
            add_other_fillings(order);
        }
        return deck_of(order[static_cast<std::size_t>(number % std::ssize(order))]);
    }

private:
    static constexpr int first_steps = 100'000; // more than any search gave it

    struct Study {
        int style_penalty;
        Outline outline;
        int shuffle_seed;
    };

    [[nodiscard]] int later_steps() const { return 100 + 12 * plan_.size(); }
    int any_taste() { return 1 + random_.below(1'000'000); }

    bool judge(const Outline& outline, int shuffle_seed, int steps) {
        StepBudget budget(steps);
        if (placer_.fill(outline, plan_, shuffle_seed, budget) != SearchOutcome::found) {
            return false;
        }
        studies_.push_back({style_penalty(placer_, *needs_), outline, shuffle_seed});
        return true;
    }

    void climb(std::size_t best, int changes) {
        for (int count = 0; count < changes; ++count) {
            const Study from = studies_[best];
            const bool reshapes = count % 3 != 0;
            const std::optional<Outline> outline =
                reshapes ? altered(from.outline, plan_, *needs_, random_) : from.outline;
            if (outline &&
                judge(*outline, reshapes ? from.shuffle_seed : any_taste(), later_steps()) &&
                studies_.back().style_penalty <= from.style_penalty) {
                best = studies_.size() - 1;
            }
        }
    }

    [[nodiscard]] std::vector<std::size_t> best_first() const {
        std::vector<std::size_t> order(studies_.size());
        for (std::size_t index = 0; index < order.size(); ++index) {
            order[index] = index;
        }
        std::ranges::sort(order, {},
                          [&](std::size_t i) { return std::pair(studies_[i].style_penalty, i); });
        return order;
    }

    [[nodiscard]] std::vector<std::size_t> best_of_each_outline(std::size_t most) const {
        std::vector<std::size_t> chosen;
        for (const std::size_t index : best_first()) {
            if (chosen.size() < most && std::ranges::none_of(chosen, [&](std::size_t other) {
                    return studies_[other].outline == studies_[index].outline;
                })) {
                chosen.push_back(index);
            }
        }
        return chosen;
    }

    const Deck& deck_of(std::size_t index) {
        StepBudget budget(first_steps);
        placer_.fill(studies_[index].outline, plan_, studies_[index].shuffle_seed, budget);
        return placer_.deck();
    }

    void add_other_fillings(std::vector<std::size_t>& order) {
        constexpr std::size_t most_variants = 50;
        std::set<std::vector<int>> seen;
        const auto is_new = [&](std::size_t index) {
            const Deck& deck = deck_of(index);
            std::vector<int> contents;
            for (const Spot spot : deck.body()) {
                contents.insert(contents.end(),
                                {spot, deck.holds(spot), static_cast<int>(deck.facing(spot))});
            }
            return seen.insert(std::move(contents)).second;
        };
        std::ranges::for_each(order, is_new);
        for (const std::size_t index : best_first()) {
            if (order.size() < most_variants && is_new(index)) {
                order.push_back(index);
            }
        }
    }

    SizePlan plan_;
    const Needs* needs_;
    PartPlacer placer_;
    Random random_{0};
    std::vector<Study> studies_;
};

} // namespace

Deck polished(const Solution& solution, const Needs& needs, std::int64_t variant) {
    Polisher polisher(solution, needs);
    polisher.work();
    return polisher.variant(variant);
}

} // namespace starwright::grid
