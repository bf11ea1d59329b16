#include "expstr/chart/refit.hpp"

#include "expstr/chart/chart.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace starwright::expstr {
namespace {

struct BoxChange {
    std::int64_t impulse;
    std::int64_t others;

    [[nodiscard]] std::int64_t moved() const { return std::abs(impulse) + std::abs(others); }

    /// Lower is better.
    [[nodiscard]] auto rank() const {
        return std::tuple(moved(), std::abs(impulse), -(impulse + others));
    }
};

/// The best change that ends on this stretch.
std::optional<BoxChange> change_onto(const Stretch& stretch, const Hull& hull, const Stats& target,
                                     const Tech& tech) {
    const Row& row = stretch.row;
    const std::optional<int> needed = target.turn_mode ? row.impulse_for(*target.turn_mode) : 0;
    if (!needed || target.size_class.value_or(row.size_class) != row.size_class ||
        target.move_cost.value_or(row.move_cost) != row.move_cost) {
        return std::nullopt;
    }
    const std::int64_t least_impulse =
        std::max(*needed - turning_boxes(hull.impulse, hull.hwarp, tech), -hull.impulse);
    const std::int64_t spare = std::max<std::int64_t>(
        hull.strength.rounded(Rounding::down) - hull.impulse - hull.hwarp, 0);
    const std::int64_t impulse = std::max<std::int64_t>(least_impulse, 0);
    const std::int64_t others = std::clamp(impulse, stretch.least, stretch.most) - impulse;
    if (others >= -spare) {
        return BoxChange{impulse, others};
    }
    // Every other box is gone, so impulse must go too.
    const std::int64_t fewer = stretch.most + spare;
    return fewer >= least_impulse ? std::optional(BoxChange{fewer, -spare}) : std::nullopt;
}

/// Whether no larger ship than those on `row` can meet the target. The steps add halves.
bool is_past(const Row& row, const Stats& target, const Rows& rows) {
    return row.low > rows.last_listed() &&
           (target.size_class.value_or(row.size_class) != row.size_class ||
            (target.move_cost &&
             (*target.move_cost < row.move_cost || target.move_cost->denominator() > 2)) ||
            (target.turn_mode && !row.impulse_for(*target.turn_mode)));
}

} // namespace

std::optional<Refit> refit(const Hull& hull, const Stats& target, const Tech& tech,
                           const Rules& rules) {
    constexpr std::int64_t largest_ship = 1'000'000;
    const Scale scale(hull.strength, tech, rules);
    const std::int64_t most_added = largest_ship - hull.strength.rounded(Rounding::up);
    std::optional<BoxChange> best;
    for (std::int64_t added = scale.least_added();
         added <= most_added && (!best || added <= best->moved());) {
        Stretch stretch = scale.stretch_from(added);
        if (is_past(stretch.row, target, scale.rows())) {
            break;
        }
        stretch.most = std::min(stretch.most, most_added);
        const std::optional<BoxChange> change = change_onto(stretch, hull, target, tech);
        if (change && (!best || change->rank() < best->rank())) {
            best = change;
        }
        added = stretch.most + 1;
    }
    if (!best) {
        return std::nullopt;
    }
    const std::int64_t added = best->impulse + best->others;
    const std::int64_t turning = turning_boxes(hull.impulse + best->impulse, hull.hwarp, tech);
    return Refit{best->impulse, best->others, hull.strength.plus(added),
                 scale.row(added).value().stats(turning)};
}

Alternatives alternatives(const Hull& hull, const Stats& target, const Tech& tech,
                          const Rules& rules) {
    Alternatives result{nullptr, {}};
    std::vector<const Tech*> levels;
    for (const Tech& level : rules.tech_levels()) {
        levels.push_back(&level);
    }
    std::ranges::stable_sort(levels, {}, [&tech](const Tech* level) {
        return std::tuple(level->chart != tech.chart, std::abs(level->shift - tech.shift),
                          std::abs(level->millionths - tech.millionths));
    });
    const auto able = std::ranges::find_if(
        levels, [&](const Tech* level) { return refit(hull, target, *level, rules).has_value(); });
    if (able != levels.end()) {
        result.tech = *able;
    }
    for (const Row& row : chart_for(tech, rules)) {
        if (row.size_class == target.size_class) {
            result.costs.push_back(row.move_cost);
        }
    }
    std::ranges::sort(result.costs, std::less<>());
    result.costs.erase(std::unique(result.costs.begin(), result.costs.end()), result.costs.end());
    return result;
}

} // namespace starwright::expstr
