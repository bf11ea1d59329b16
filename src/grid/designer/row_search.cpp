#include "grid/designer/row_search.hpp"

#include "grid/designer/bounds.hpp"

#include <string_view>
#include <type_traits>

namespace starwright::grid {

class RowSearch::Descent {
public:
    Descent(const SizePlan& plan, const Needs& needs, DeadEnds& dead_ends, StepBudget& budget)
        : plan_(plan), needs_(needs), dead_ends_(dead_ends), budget_(budget) {
        levels_.reserve(game_grid_side + 1);
    }

    /// The next outline with room for the guns. False if there is none, or the effort is spent.
    bool next(Outline& outline) {
        while (!levels_.empty() && !budget_.is_spent()) {
            Level& level = levels_.back();
            const int row = top_ + static_cast<int>(levels_.size()) - 1;
            if (!step(level)) {
                leave(level, game_grid_side - row);
                continue;
            }
            std::optional<SearchState> now = after(level.before, level.choice, plan_, needs_);
            if (!now) {
                continue;
            }
            now->pieces = level.pieces;
            if (now->is_done() && could_finish(*now, 0, plan_, needs_)) {
                outline = laid();
                return true;
            }
            if (!now->is_done()) {
                enter(*now, game_grid_side - row - 1);
            }
        }
        return false;
    }

    /// The ship's first row is to be the grid's row `top`.
    void start(int bridge_lane, int top) {
        SearchState state = first_state(plan_, needs_, bridge_lane);
        state.row = static_cast<std::uint8_t>(top);
        top_ = top;
        enter(state, game_grid_side - top);
    }

    [[nodiscard]] bool is_over() const { return levels_.empty(); }

private:
    void enter(const SearchState& state, int rows) {
        budget_.spend(needs_.draft.empty() ? 0 : 1);
        if (!could_finish(state, rows, plan_, needs_)) {
            return;
        }
        budget_.spend(look_up_steps);
        const auto known = dead_ends_.find(state);
        if (known == dead_ends_.end() || known->second < rows) {
            const Lanes open = plan_.all() & ~Lanes{state.burning};
            const DraftRow& drawn = needs_.draft.rows[state.row];
            const Lanes allowed = (open | (state.live(needs_.chain) & ~drawn.cold)) & ~drawn.closed;
            const Lanes forced = drawn.filled | (state.burning & drawn.lanes);
            if ((forced & ~allowed) == 0) {
                levels_.push_back({state, forced, allowed & ~forced});
            }
        }
    }

    static constexpr int look_up_steps = 2;
    static constexpr int storing_steps = 6;
    static constexpr std::size_t most_dead_ends = 300'000; // about 30 MB

    /// The choices for one row.
    struct Level {
        SearchState before;
        Lanes forced;
        Lanes optional;
        std::optional<Lanes> chosen{}; // of the optional
        RowChoice choice{};
        SearchState::Pieces pieces{};
        Lanes new_chains = 0;
        bool led_to_outline = false;
    };

    Outline laid() {
        Outline outline{.top = top_};
        for (Level& level : levels_) {
            level.led_to_outline = true;
            outline.filled[outline.rows] = level.choice.filled;
            outline.thrusters[outline.rows++] = level.choice.thrusters;
        }
        return outline;
    }

    /// An outline that could not be filled may owe that to the rows above, so it proves nothing.
    void leave(const Level& level, int rows) {
        if (!level.led_to_outline && dead_ends_.size() < most_dead_ends) {
            budget_.spend(storing_steps);
            dead_ends_[level.before] = rows;
        }
        levels_.pop_back();
    }

    /// Counts through the rows like an odometer: most guns, fewest thrusters and widest first.
    bool step(Level& level) {
        budget_.spend(1);
        RowChoice& choice = level.choice;
        if (choice.east_gun) {
            choice.east_gun = false;
            return true;
        }
        if (choice.west_gun) {
            choice.west_gun = false;
            choice.east_gun = level.before.east + level.before.any_way > 0;
            return true;
        }
        const DraftRow& drawn = needs_.draft.rows[level.before.row];
        const Lanes burning = level.before.burning | drawn.burning;
        const Lanes may_burn = needs_.draft.empty() ? ~Lanes{0} : drawn.may_burn;
        const Lanes open = level.before.thrusters > 0 ? may_burn & ~burning : 0;
        do {
            level.new_chains = (level.new_chains - (choice.filled & open)) & choice.filled & open;
            if (level.new_chains == 0 && !step_shape(level)) {
                return false;
            }
            choice.thrusters = (choice.filled & burning) | level.new_chains;
            const bool ends_in_body = !has_lane(choice.thrusters, outermost(choice.filled));
            choice.east_gun = ends_in_body && level.before.east + level.before.any_way > 0;
            choice.west_gun = ends_in_body && level.before.west + level.before.any_way > 0;
        } while ((choice.east_gun || choice.west_gun) && is_hopeless(level));
        return true;
    }

    /// One test spares trying each choice of side guns.
    bool is_hopeless(const Level& level) {
        budget_.spend(1);
        std::optional<SearchState> best = at_best(level.before, level.choice, plan_, needs_);
        if (best) {
            best->pieces = level.pieces;
        }
        const int rows = game_grid_side - top_ - static_cast<int>(levels_.size());
        return !best || !could_finish(*best, rows, plan_, needs_);
    }

    /// Moves on to the next lesser set of optional lanes that the row has squares for.
    bool step_lanes(Level& level) const {
        const SearchState& before = level.before;
        const int later = needs_.draft.rows[before.row + 1].squares;
        const int most = std::min(plan_.width, before.body + before.thrusters - later) -
                         plan_.squares(level.forced);
        if (level.chosen == Lanes{0} || most < 0) {
            return false;
        }
        Lanes lanes = (level.chosen.value_or(0) - 1) & level.optional;
        const Lanes centre = plan_.centre() & level.optional;
        while (plan_.squares(lanes) > most) {
            const Lanes pairs = lanes & ~centre;
            lanes = plan_.squares(pairs) <= most ? pairs : (pairs & (pairs - 1)) | centre;
        }
        level.chosen = lanes;
        level.choice.filled = lanes | level.forced;
        return level.choice.filled != 0;
    }

    bool step_shape(Level& level) {
        while (step_lanes(level)) {
            budget_.spend(1);
            if (const std::optional<SearchState::Pieces> pieces =
                    joined(level.before, level.choice.filled)) {
                level.pieces = *pieces;
                return true;
            }
        }
        return false;
    }

    const SizePlan& plan_;
    const Needs& needs_;
    DeadEnds& dead_ends_;
    StepBudget& budget_;
    std::vector<Level> levels_;
    int top_ = 0;
};

std::size_t RowSearch::Hash::operator()(const SearchState& state) const {
    static_assert(std::has_unique_object_representations_v<SearchState>);
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(&state), sizeof(SearchState)});
}

SearchOutcome RowSearch::run(const SizePlan& plan, PartPlacer& placer, StepBudget& budget) {
    constexpr int steps_for_an_outline = 30'000;
    SearchOutcome outcome = SearchOutcome::impossible;
    const Lanes lanes = bridge_lanes(plan, *needs_);
    const int added = plan.size() - needs_->draft.size;
    const int tops = std::min(needs_->draft.top, added) + 1; // Each row ahead takes a square.
    for (int start = 0; start < tops * most_lanes; ++start) {
        if (!has_lane(lanes, start % most_lanes)) {
            continue;
        }
        Descent descent(plan, *needs_, dead_ends_, budget);
        descent.start(start % most_lanes, needs_->draft.top - start / most_lanes);
        for (Outline outline; descent.next(outline);) {
            const SearchOutcome filled = budget.lend(steps_for_an_outline, [&](StepBudget& share) {
                return placer.fill(outline, plan, 0, share);
            });
            if (filled == SearchOutcome::found) {
                return filled;
            }
            outcome = filled == SearchOutcome::unsure ? filled : outcome;
        }
        if (!descent.is_over()) {
            return SearchOutcome::unsure;
        }
    }
    return outcome;
}

} // namespace starwright::grid
