// The first two aims of a design. Plans are taken in order of merit, and the first that some ship
// has is the best.
#pragma once

#include "grid/design/row_search.hpp"

#include <map>
#include <optional>
#include <tuple>

namespace starwright::grid {

struct Goal {
    std::optional<std::int64_t> enough; // Movement
    std::int64_t least = 0;             // Movement
    int most_added = grid_squares;      // thrusters and hull
    int narrowest = 1;
    int widest = grid_side;
};

struct Solution {
    Plan plan;
    Outline outline;
    std::int64_t movement = 0;
};

struct Answer {
    std::optional<Solution> best;
    bool proved = true; // that there is nothing better, or nothing at all
};

/// It remembers what it learns about one list of needs.
class Planner {
public:
    Planner(const Needs& needs, const Rules& rules);

    Answer solve(const Goal& goal, Effort& effort);

private:
    struct Candidate;

    struct Attempt {
        Outcome outcome = Outcome::impossible;
        Plan plan{};
        Outline outline{};
    };

    [[nodiscard]] std::optional<Candidate> rated(const Plan& plan, const Goal& goal) const;
    [[nodiscard]] std::vector<Candidate> first_candidates(const Goal& goal, Effort& effort) const;
    [[nodiscard]] bool any_columns(Plan plan, bool (*test)(const Plan&, const Needs&)) const;
    bool try_sketches(const Plan& plan, int sketches, int changes, Effort& effort);
    Outcome settle(const Plan& plan, std::int64_t reserve, Effort& effort);
    Attempt attempt(Plan plan, std::int64_t reserve, Effort& effort);

    const Needs* needs_;
    const Rules* rules_;
    Outfitter outfitter_;
    RowSearch search_;
    std::map<std::tuple<int, int, int>, Attempt> tried_;
    int doubts_ = 0; // long searches that settled nothing
};

} // namespace starwright::grid
