// The first two aims of a design. Plans are taken in order of merit, and the first that some ship
// has is the best.
#pragma once

#include "grid/designer/designer.hpp"
#include "grid/designer/row_search.hpp"

#include <map>
#include <optional>
#include <tuple>

namespace starwright::grid {

struct Goal {
    std::optional<std::int64_t> enough; // Movement
    std::int64_t least = 0;             // Movement
    int most_added = grid_squares;      // thrusters and hull
    int narrowest = 1;
    int widest = game_grid_side;
};

struct Solution {
    SizePlan plan;
    Outline outline;
    std::int64_t movement = 0;
};

struct SearchResult {
    std::optional<Solution> best;
    bool proved = true; // that there is nothing better, or nothing at all
};

/// It remembers what it learns about one list of needs.
class Planner {
public:
    Planner(const Needs& needs, const Rules& rules);

    SearchResult solve(const Goal& goal, StepBudget& budget);

private:
    struct Candidate;

    struct Attempt {
        SearchOutcome outcome = SearchOutcome::impossible;
        SizePlan plan{};
        Outline outline{};
    };

    [[nodiscard]] std::optional<Candidate> rated(const SizePlan& plan, const Goal& goal) const;
    [[nodiscard]] std::vector<Candidate> first_candidates(const Goal& goal,
                                                          StepBudget& budget) const;
    [[nodiscard]] bool any_columns(SizePlan plan,
                                   bool (*test)(const SizePlan&, const Needs&)) const;
    bool try_sketch(const SizePlan& plan, int changes, Random& random, StepBudget& budget);
    bool try_sketches(const SizePlan& plan, int sketches, int changes, StepBudget& budget);
    SearchOutcome settle(const SizePlan& plan, std::int64_t reserve, StepBudget& budget);
    Attempt attempt(SizePlan plan, std::int64_t reserve, StepBudget& budget);

    const Needs* needs_;
    const Rules* rules_;
    PartPlacer placer_;
    RowSearch search_;
    std::map<std::tuple<int, int, int>, Attempt> tried_;
    int doubts_ = 0; // long searches that settled nothing
};

/// For wishes that gave no ship. Without those that it names, there is one.
Infeasible why_infeasible(Wishes wishes, const Rules& rules, bool proved);

} // namespace starwright::grid
