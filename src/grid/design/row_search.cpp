#include "grid/design/row_search.hpp"

#include "grid/design/bounds.hpp"

#include <string_view>
#include <type_traits>

namespace starwright::grid {

class RowSearch::Descent {
public:
    Descent(const Plan& plan, const Needs& needs, DeadEnds& dead_ends, Effort& effort)
        : plan_(plan), needs_(needs), dead_ends_(dead_ends), effort_(effort) {
        levels_.reserve(grid_side + 1);
    }

    /// The next outline with room for the guns. False if there is none, or the effort is spent.
    bool next(Outline& outline) {
        while (!levels_.empty() && !effort_.is_spent()) {
            Level& level = levels_.back();
            const int row = static_cast<int>(levels_.size()) - 1;
            if (!step(level)) {
                leave(level, grid_side - row);
                continue;
            }
            std::optional<Progress> now = after(level.before, level.course, plan_, needs_);
            if (!now) {
                continue;
            }
            now->pieces = level.pieces;
            if (now->is_done() && could_finish(*now, 0, plan_, needs_)) {
                outline = laid();
                return true;
            }
            if (!now->is_done()) {
                enter(*now, grid_side - row - 1);
            }
        }
        return false;
    }

    void enter(const Progress& progress, int rows) {
        if (!could_finish(progress, rows, plan_, needs_)) {
            return;
        }
        effort_.spend(look_up_steps);
        const auto known = dead_ends_.find(progress);
        if (known == dead_ends_.end() || known->second < rows) {
            const Lanes open = plan_.all() & ~Lanes{progress.burning};
            levels_.push_back({progress, open | progress.live(needs_.chain)});
        }
    }

    [[nodiscard]] bool is_over() const { return levels_.empty(); }

private:
    static constexpr int look_up_steps = 2;
    static constexpr int storing_steps = 6;
    static constexpr std::size_t most_dead_ends = 300'000; // about 30 MB

    /// The choices for one row.
    struct Level {
        Progress before;
        Lanes allowed;
        Course course{};
        Progress::Pieces pieces{};
        Lanes new_chains = 0;
        bool led_to_outline = false;
    };

    Outline laid() {
        Outline outline;
        for (Level& level : levels_) {
            level.led_to_outline = true;
            outline.filled[outline.rows] = level.course.filled;
            outline.thrusters[outline.rows++] = level.course.thrusters;
        }
        return outline;
    }

    /// An outline that could not be filled may owe that to the rows above, so it proves nothing.
    void leave(const Level& level, int rows) {
        if (!level.led_to_outline && dead_ends_.size() < most_dead_ends) {
            effort_.spend(storing_steps);
            dead_ends_[level.before] = rows;
        }
        levels_.pop_back();
    }

    /// Counts through the rows like an odometer: most guns, fewest thrusters and widest first.
    bool step(Level& level) {
        effort_.spend(1);
        Course& course = level.course;
        if (course.east_gun) {
            course.east_gun = false;
            return true;
        }
        if (course.west_gun) {
            course.west_gun = false;
            course.east_gun = level.before.east + level.before.any_way > 0;
            return true;
        }
        const Lanes open = level.before.thrusters > 0 ? ~Lanes{level.before.burning} : 0;
        do {
            level.new_chains = (level.new_chains - (course.filled & open)) & course.filled & open;
            if (level.new_chains == 0 && !step_shape(level)) {
                return false;
            }
            course.thrusters = (course.filled & level.before.burning) | level.new_chains;
            const bool ends_in_body = !has_lane(course.thrusters, outermost(course.filled));
            course.east_gun = ends_in_body && level.before.east + level.before.any_way > 0;
            course.west_gun = ends_in_body && level.before.west + level.before.any_way > 0;
        } while ((course.east_gun || course.west_gun) && is_hopeless(level));
        return true;
    }

    /// One test spares trying each choice of side guns.
    bool is_hopeless(const Level& level) {
        effort_.spend(1);
        std::optional<Progress> best = at_best(level.before, level.course, plan_, needs_);
        if (best) {
            best->pieces = level.pieces;
        }
        const int rows = grid_side - static_cast<int>(levels_.size());
        return !best || !could_finish(*best, rows, plan_, needs_);
    }

    bool step_shape(Level& level) {
        const int most = std::min(plan_.width, level.before.body + level.before.thrusters);
        Lanes& filled = level.course.filled;
        for (filled = (filled - 1) & level.allowed; filled != 0;
             filled = (filled - 1) & level.allowed) {
            if (plan_.squares(filled) > most) {
                effort_.spend(filled % 8 == 0 ? 1 : 0);
                continue;
            }
            effort_.spend(1);
            if (const std::optional<Progress::Pieces> pieces = joined(level.before, filled)) {
                level.pieces = *pieces;
                return true;
            }
        }
        return false;
    }

    const Plan& plan_;
    const Needs& needs_;
    DeadEnds& dead_ends_;
    Effort& effort_;
    std::vector<Level> levels_;
};

std::size_t RowSearch::Hash::operator()(const Progress& progress) const {
    static_assert(std::has_unique_object_representations_v<Progress>);
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(&progress), sizeof(Progress)});
}

Outcome RowSearch::run(const Plan& plan, Outfitter& outfitter, Effort& effort) {
    constexpr int steps_for_an_outline = 30'000;
    Outcome outcome = Outcome::impossible;
    for (int lane = 0; lane < bridge_lanes(plan, *needs_); ++lane) {
        Descent descent(plan, *needs_, dead_ends_, effort);
        descent.enter(no_progress(plan, *needs_, lane), grid_side);
        for (Outline outline; descent.next(outline);) {
            const Outcome filled = effort.lend(steps_for_an_outline, [&](Effort& share) {
                return outfitter.fill(outline, plan, 0, share);
            });
            if (filled == Outcome::found) {
                return filled;
            }
            outcome = filled == Outcome::unsure ? filled : outcome;
        }
        if (!descent.is_over()) {
            return Outcome::unsure;
        }
    }
    return outcome;
}

} // namespace starwright::grid
