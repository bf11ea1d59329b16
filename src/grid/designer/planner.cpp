#include "grid/designer/planner.hpp"

#include "grid/designer/bounds.hpp"
#include "grid/designer/shortfall.hpp"
#include "grid/designer/sketch.hpp"
#include "grid/model/stats.hpp"

#include <algorithm>

namespace starwright::grid {

struct Planner::Candidate {
    SizePlan plan;
    std::int64_t counted; // Movement, up to what is enough
    std::int64_t movement;
    int awkwardness;
    std::int64_t preference; // between counts of thrusters that are as good
    int doubts = 0;          // how often the search gave up on these thrusters with less hull

    [[nodiscard]] auto aims() const { return std::pair(-counted, plan.size()); }

    /// The worse of two, so that a heap has the best on top.
    bool operator<(const Candidate& other) const {
        return std::tuple(aims(), awkwardness, -preference, plan.thrusters, plan.width) >
               std::tuple(other.aims(), other.awkwardness, -other.preference, other.plan.thrusters,
                          other.plan.width);
    }
};

namespace {

/// Players like a ship somewhat longer than it is wide, with a centre line for the bridge. One that
/// is mostly drawn is best left as wide as it is.
int awkwardness_of(const SizePlan& plan, const Draft& draft) {
    if (2 * draft.size > plan.size()) {
        return plan.width;
    }
    const int square = 3 * plan.width * plan.width;
    const int ideal = 2 * plan.size();
    return 100 * std::max(square, ideal) / std::min(square, ideal) + (plan.width % 2 == 0 ? 60 : 0);
}

int size_within(std::optional<std::int64_t> limit, int otherwise) {
    return static_cast<int>(std::min<std::int64_t>(limit.value_or(otherwise), grid_squares + 1));
}

} // namespace

Planner::Planner(const Needs& needs, const Rules& rules)
    : needs_(&needs), rules_(&rules), placer_(needs), search_(needs) {}

std::optional<Planner::Candidate> Planner::rated(const SizePlan& plan, const Goal& goal) const {
    const int added_thrusters = plan.thrusters - needs_->thrusters;
    const int hull = plan.body - needs_->body;
    if (plan.size() > std::min({size_within(rules_->max, grid_squares), plan.width * game_grid_side,
                                needs_->draft.room}) ||
        added_thrusters + hull > goal.most_added || (hull > 0 && !needs_->adds_hull)) {
        return std::nullopt;
    }
    const Counts counts{needs_->thrust + added_thrusters * needs_->thruster.figures.thrust,
                        plan.size(), plan.width};
    const std::optional<std::int64_t> movement = counts.movement(*rules_);
    if (movement < goal.least) {
        return std::nullopt;
    }
    // Of a drawing, no more hull becomes thrusters than the wished Movement asks for.
    return Candidate{plan, std::min(*movement, goal.enough.value_or(*movement)), *movement,
                     awkwardness_of(plan, needs_->draft), needs_->draft.empty() ? *movement : 0};
}

/// Each width and number of thrusters, with no more hull than `min` and the drawing ask for.
std::vector<Planner::Candidate> Planner::first_candidates(const Goal& goal,
                                                          StepBudget& budget) const {
    const Draft& draft = needs_->draft;
    const int least = std::max(size_within(rules_->min, 0), draft.size + draft.least_added);
    const int room = size_within(rules_->max, grid_squares) - needs_->body;
    std::vector<Candidate> candidates;
    for (int width = goal.narrowest; width <= goal.widest; ++width) {
        if (needs_->counts_width ? width < draft.fullest_row : !draft.suits(width)) {
            continue;
        }
        const int most =
            std::min({(needs_->counts_width ? game_grid_side : width) * needs_->chain, room,
                      width * game_grid_side - needs_->body,
                      needs_->thrusters + (needs_->adds_thrusters ? goal.most_added : 0)});
        for (int thrusters = needs_->thrusters; thrusters <= most; ++thrusters) {
            budget.spend(thrusters % 2);
            const SizePlan plan{width, width, thrusters, std::max(needs_->body, least - thrusters)};
            if (const std::optional<Candidate> candidate = rated(plan, goal)) {
                candidates.push_back(*candidate);
            }
        }
    }
    std::make_heap(candidates.begin(), candidates.end());
    return candidates;
}

bool Planner::any_columns(SizePlan plan, bool (*test)(const SizePlan&, const Needs&)) const {
    for (; plan.columns <= (needs_->counts_width ? game_grid_side : plan.width); ++plan.columns) {
        if (test(plan, *needs_)) {
            return true;
        }
    }
    return false;
}

/// The sketch is changed a little at a time, for as long as that brings it nearer to holding the
/// guns and covering the bridge.
bool Planner::try_sketch(const SizePlan& plan, int changes, Random& random, StepBudget& budget) {
    const auto can_fill = [&](const Outline& outline) {
        return budget.lend(200 + 12 * plan.size(), [&](StepBudget& share) {
            return placer_.fill(outline, plan, 0, share);
        }) == SearchOutcome::found;
    };
    const bool is_drawn = !needs_->draft.empty();
    // A filling takes long to fail, so it counts as many changes.
    const auto [steps_for_a_sketch, steps_for_a_change, changes_for_a_filling] =
        is_drawn ? std::array{3 * plan.size(), 30, changes / 100}
                 : std::array{plan.size(), 8 + plan.size() / 6, changes / 8};
    budget.spend(steps_for_a_sketch);
    std::optional<Outline> outline = sketch(plan, *needs_, random);
    Outline best;
    std::pair least(grid_squares, 0); // places that it lacks, then parts that found none
    for (int left = outline ? changes : -1; left >= 0; --left) {
        std::pair lacking(outline ? shortfall(*outline, plan, *needs_) : least.first + 1, 0);
        if (lacking.first == 0) {
            if (can_fill(*outline)) {
                return true;
            }
            lacking.second = is_drawn ? placer_.lacking() : 0;
            left -= changes_for_a_filling;
        }
        if (lacking <= least) {
            best = *outline;
            least = lacking;
        }
        budget.spend(steps_for_a_change);
        outline = left > 0 ? altered(best, plan, *needs_, random) : std::nullopt;
    }
    return false;
}

bool Planner::try_sketches(const SizePlan& plan, int sketches, int changes, StepBudget& budget) {
    Random random(static_cast<std::uint64_t>(changes));
    for (int count = 0; count < sketches; ++count) {
        if (try_sketch(plan, changes, random, budget)) {
            return true;
        }
    }
    return false;
}

/// Sketches settle most plans that can be built, and a short search most that can't. The long
/// search leaves `reserve` for them, so that some ship is found however hard the best is.
SearchOutcome Planner::settle(const SizePlan& plan, std::int64_t reserve, StepBudget& budget) {
    const bool is_plain = plan.columns == plan.width;
    const bool can_sketch = is_plain || !needs_->draft.empty();
    const std::int64_t to_spare = budget.left() - reserve;
    const auto search = [&](std::int64_t steps) {
        return budget.lend(steps,
                           [&](StepBudget& share) { return search_.run(plan, placer_, share); });
    };
    if (can_sketch && try_sketches(plan, 8, 0, budget)) {
        return SearchOutcome::found;
    }
    if (const SearchOutcome outcome = search(std::min<std::int64_t>(to_spare, 10'000));
        outcome != SearchOutcome::unsure) {
        return outcome;
    }
    if (can_sketch && try_sketches(plan, to_spare > 0 ? 12 : 2, 100 + 4 * plan.size(), budget)) {
        return SearchOutcome::found;
    }
    // A search that is too long for the first plan is mostly too long for the next as well.
    const std::int64_t share = (is_plain ? 2 : 6) << std::min(doubts_, 4);
    const SearchOutcome outcome =
        search(plan.lanes() > 5 ? to_spare / share / 8 : to_spare / share);
    doubts_ += outcome == SearchOutcome::unsure ? 1 : 0;
    return outcome;
}

Planner::Attempt Planner::attempt(SizePlan plan, std::int64_t reserve, StepBudget& budget) {
    Attempt result;
    for (; plan.columns <= (needs_->counts_width ? game_grid_side : plan.width); ++plan.columns) {
        const SearchOutcome outcome =
            could_build(plan, *needs_) ? settle(plan, reserve, budget) : SearchOutcome::impossible;
        if (outcome == SearchOutcome::found) {
            return {outcome, plan, placer_.deck().outline()};
        }
        result.outcome = outcome == SearchOutcome::unsure ? outcome : result.outcome;
    }
    return result;
}

SearchResult Planner::solve(const Goal& goal, StepBudget& budget) {
    const std::int64_t reserve = budget.left() / 3;
    std::vector<Candidate> queue = first_candidates(goal, budget);
    std::optional<Candidate> first_doubt;
    while (!queue.empty() && !budget.is_spent()) {
        std::pop_heap(queue.begin(), queue.end());
        const Candidate candidate = queue.back();
        queue.pop_back();
        SizePlan plan = candidate.plan;
        budget.spend(needs_->counts_width ? 20 : 4);
        int doubts = candidate.doubts;
        if (any_columns(plan, could_build)) {
            const auto [entry, is_new] =
                tried_.try_emplace({plan.width, plan.thrusters, plan.body});
            Attempt& tried = entry->second;
            tried = is_new ? attempt(plan, reserve, budget) : tried;
            if (tried.outcome == SearchOutcome::found) {
                return {Solution{tried.plan, tried.outline, candidate.movement},
                        !first_doubt || first_doubt->aims() == candidate.aims()};
            }
            if (tried.outcome == SearchOutcome::unsure) {
                first_doubt = first_doubt.value_or(candidate);
                ++doubts;
            }
        } else if (!any_columns(plan, could_mount)) {
            continue;
        }
        // After a doubt nothing can be proved, so it makes haste towards a ship that is easy.
        plan.body += doubts < 3 ? 1 : (1 << std::min(doubts - 2, 6)) + plan.body % 2;
        if (std::optional<Candidate> next = rated(plan, goal)) {
            next->doubts = doubts;
            queue.push_back(*next);
            std::push_heap(queue.begin(), queue.end());
        }
    }
    return {std::nullopt, !first_doubt && queue.empty()};
}

} // namespace starwright::grid
