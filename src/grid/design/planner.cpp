#include "grid/design/planner.hpp"

#include "grid/design/bounds.hpp"
#include "grid/design/shortfall.hpp"
#include "grid/design/sketch.hpp"
#include "grid/model/stats.hpp"

#include <algorithm>

namespace starwright::grid {

struct Planner::Candidate {
    Plan plan;
    std::int64_t counted; // Movement, up to what is enough
    std::int64_t movement;
    int awkwardness;
    int doubts = 0; // how often the search gave up on these thrusters with less hull

    [[nodiscard]] auto aims() const { return std::pair(-counted, plan.size()); }

    /// The worse of two, so that a heap has the best on top.
    bool operator<(const Candidate& other) const {
        return std::tuple(aims(), awkwardness, -movement, plan.thrusters, plan.width) >
               std::tuple(other.aims(), other.awkwardness, -other.movement, other.plan.thrusters,
                          other.plan.width);
    }
};

namespace {

/// Players like a ship somewhat longer than it is wide, with a centre line for the bridge.
int awkwardness_of(const Plan& plan) {
    const int square = 3 * plan.width * plan.width;
    const int ideal = 2 * plan.size();
    return 100 * std::max(square, ideal) / std::min(square, ideal) + (plan.width % 2 == 0 ? 60 : 0);
}

int size_within(std::optional<std::int64_t> limit, int otherwise) {
    return static_cast<int>(std::min<std::int64_t>(limit.value_or(otherwise), grid_squares + 1));
}

} // namespace

Planner::Planner(const Needs& needs, const Rules& rules)
    : needs_(&needs), rules_(&rules), outfitter_(needs), search_(needs) {}

std::optional<Planner::Candidate> Planner::rated(const Plan& plan, const Goal& goal) const {
    const int added_thrusters = plan.thrusters - needs_->thrusters;
    const int hull = plan.body - needs_->body;
    if (plan.size() > std::min(size_within(rules_->max, grid_squares), plan.width * grid_side) ||
        added_thrusters + hull > goal.most_added || (hull > 0 && !needs_->adds_hull)) {
        return std::nullopt;
    }
    const Counts counts{needs_->thrust + added_thrusters * needs_->thruster.figures.thrust,
                        plan.size(), plan.width};
    const std::optional<std::int64_t> movement = counts.movement(*rules_);
    if (movement < goal.least) {
        return std::nullopt;
    }
    return Candidate{plan, std::min(*movement, goal.enough.value_or(*movement)), *movement,
                     awkwardness_of(plan)};
}

/// Each width and number of thrusters, with no more hull than `min` asks for.
std::vector<Planner::Candidate> Planner::first_candidates(const Goal& goal, Effort& effort) const {
    const int least = size_within(rules_->min, 0);
    const int room = size_within(rules_->max, grid_squares) - needs_->body;
    std::vector<Candidate> candidates;
    for (int width = goal.narrowest; width <= goal.widest; ++width) {
        const int most =
            std::min({(needs_->counts_width ? grid_side : width) * needs_->chain, room,
                      width * grid_side - needs_->body,
                      needs_->thrusters + (needs_->adds_thrusters ? goal.most_added : 0)});
        for (int thrusters = needs_->thrusters; thrusters <= most; ++thrusters) {
            effort.spend(thrusters % 2);
            const Plan plan{width, width, thrusters, std::max(needs_->body, least - thrusters)};
            if (const std::optional<Candidate> candidate = rated(plan, goal)) {
                candidates.push_back(*candidate);
            }
        }
    }
    std::make_heap(candidates.begin(), candidates.end());
    return candidates;
}

bool Planner::any_columns(Plan plan, bool (*test)(const Plan&, const Needs&)) const {
    for (; plan.columns <= (needs_->counts_width ? grid_side : plan.width); ++plan.columns) {
        if (test(plan, *needs_)) {
            return true;
        }
    }
    return false;
}

/// Each sketch is changed a little at a time, for as long as that brings it nearer to holding the
/// guns and covering the bridge.
bool Planner::try_sketches(const Plan& plan, int sketches, int changes, Effort& effort) {
    Chance chance(static_cast<std::uint64_t>(changes));
    const auto can_fill = [&](const Outline& outline) {
        return effort.lend(200 + 12 * plan.size(), [&](Effort& share) {
            return outfitter_.fill(outline, plan, 0, share);
        }) == Outcome::found;
    };
    for (int count = 0; count < sketches; ++count) {
        effort.spend(plan.size());
        std::optional<Outline> outline = sketch(plan, *needs_, chance);
        Outline best;
        int least = grid_squares;
        for (int left = outline ? changes : -1; left >= 0; --left) {
            const int lacking = outline ? shortfall(*outline, plan, *needs_) : least + 1;
            if (lacking <= least) {
                best = *outline;
                least = lacking;
                if (lacking == 0 && can_fill(best)) {
                    return true;
                }
                left -= lacking == 0 ? changes / 8 : 0; // A filling takes long to fail.
            }
            effort.spend(8 + plan.size() / 6);
            outline = altered(best, plan, *needs_, chance);
        }
    }
    return false;
}

/// Sketches settle most plans that can be built, and a short search most that can't. The long
/// search leaves `reserve` for them, so that some ship is found however hard the best is.
Outcome Planner::settle(const Plan& plan, std::int64_t reserve, Effort& effort) {
    const bool is_plain = plan.columns == plan.width;
    const std::int64_t to_spare = effort.left() - reserve;
    const auto search = [&](std::int64_t steps) {
        return effort.lend(steps,
                           [&](Effort& share) { return search_.run(plan, outfitter_, share); });
    };
    if (is_plain && try_sketches(plan, 8, 0, effort)) {
        return Outcome::found;
    }
    if (const Outcome outcome = search(std::min<std::int64_t>(to_spare, 10'000));
        outcome != Outcome::unsure) {
        return outcome;
    }
    if (is_plain && try_sketches(plan, to_spare > 0 ? 12 : 2, 100 + 4 * plan.size(), effort)) {
        return Outcome::found;
    }
    // A search that is too long for the first plan is mostly too long for the next as well.
    const std::int64_t share = (is_plain ? 2 : 6) << std::min(doubts_, 4);
    const Outcome outcome = search(plan.lanes() > 5 ? to_spare / share / 8 : to_spare / share);
    doubts_ += outcome == Outcome::unsure ? 1 : 0;
    return outcome;
}

Planner::Attempt Planner::attempt(Plan plan, std::int64_t reserve, Effort& effort) {
    Attempt result;
    for (; plan.columns <= (needs_->counts_width ? grid_side : plan.width); ++plan.columns) {
        const Outcome outcome =
            could_build(plan, *needs_) ? settle(plan, reserve, effort) : Outcome::impossible;
        if (outcome == Outcome::found) {
            return {outcome, plan, outfitter_.deck().outline()};
        }
        result.outcome = outcome == Outcome::unsure ? outcome : result.outcome;
    }
    return result;
}

Answer Planner::solve(const Goal& goal, Effort& effort) {
    const std::int64_t reserve = effort.left() / 3;
    std::vector<Candidate> queue = first_candidates(goal, effort);
    std::optional<Candidate> first_doubt;
    while (!queue.empty() && !effort.is_spent()) {
        std::pop_heap(queue.begin(), queue.end());
        const Candidate candidate = queue.back();
        queue.pop_back();
        Plan plan = candidate.plan;
        effort.spend(needs_->counts_width ? 20 : 4);
        int doubts = candidate.doubts;
        if (any_columns(plan, could_build)) {
            const auto [entry, is_new] =
                tried_.try_emplace({plan.width, plan.thrusters, plan.body});
            Attempt& tried = entry->second;
            tried = is_new ? attempt(plan, reserve, effort) : tried;
            if (tried.outcome == Outcome::found) {
                return {Solution{tried.plan, tried.outline, candidate.movement},
                        !first_doubt || first_doubt->aims() == candidate.aims()};
            }
            if (tried.outcome == Outcome::unsure) {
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
