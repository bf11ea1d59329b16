#include "expstr/chart/fit_steps.hpp"

#include "expstr/chart/row.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

namespace starwright::expstr {
namespace {

/// The end of the heaviest chain of votes so far.
struct ChainEnd {
    std::int64_t weight = 0;
    std::optional<std::size_t> vote{};
};

/// A Fenwick tree of the heaviest chain that ends on each value or a lower one.
class ChainEnds {
public:
    explicit ChainEnds(std::size_t values) : ends_(values + 1) {}

    [[nodiscard]] ChainEnd best_up_to(std::size_t value) const {
        ChainEnd best;
        for (std::size_t at = value + 1; at > 0; at &= at - 1) {
            best = ends_[at].weight > best.weight ? ends_[at] : best;
        }
        return best;
    }

    void offer(std::size_t value, const ChainEnd& end) {
        for (std::size_t at = value + 1; at < ends_.size(); at += at & (~at + 1)) {
            ends_[at] = end.weight > ends_[at].weight ? end : ends_[at];
        }
    }

private:
    std::vector<ChainEnd> ends_;
};

/// One vote for each figure and value. Within a figure the values fall, so that a chain of values
/// that never fall can't take two of them.
std::vector<Vote> pooled(std::vector<Vote> votes) {
    std::ranges::sort(votes, [](const Vote& a, const Vote& b) {
        return a.figure != b.figure ? a.figure < b.figure : a.value > b.value;
    });
    std::vector<Vote> pool;
    pool.reserve(votes.size());
    for (const Vote& vote : votes) {
        if (!pool.empty() && pool.back().figure == vote.figure && pool.back().value == vote.value) {
            pool.back().weight += vote.weight;
        } else {
            pool.push_back(vote);
        }
    }
    return pool;
}

/// More than any ship has, counting its HWARP: this stands for a column out of reach.
constexpr std::int64_t beyond_any_ship = 2'000'001;

std::int64_t boxes_of_column(int column) {
    return column == out_of_reach ? beyond_any_ship : std::max(column, 0);
}

/// A best column is as printed, or just takes in or just leaves out some ship. In rising order.
std::vector<std::int64_t> candidate_columns(std::span<const Turner> ships, const Columns& printed) {
    std::vector<std::int64_t> figures;
    figures.reserve(printed.size() + 2 * ships.size());
    for (const int column : printed) {
        figures.push_back(boxes_of_column(column));
    }
    for (const Turner& ship : ships) {
        figures.push_back(ship.turning);
        figures.push_back(ship.turning + 1);
    }
    std::ranges::sort(figures);
    figures.erase(std::unique(figures.begin(), figures.end()), figures.end());
    return figures;
}

Columns written_as_printed(const std::array<std::int64_t, TurnMode::count>& boxes) {
    Columns columns{};
    for (std::size_t column = 0; column < TurnMode::count; ++column) {
        if (boxes.at(column) == beyond_any_ship) {
            columns.at(column) = out_of_reach;
        } else {
            const bool after_zero = column > 0 && boxes.at(column - 1) == 0;
            columns.at(column) = after_zero ? dash : static_cast<int>(boxes.at(column));
        }
    }
    return columns;
}

} // namespace

std::vector<Run> rising_runs(std::vector<Vote> votes, std::size_t values) {
    if (votes.empty()) {
        return {};
    }
    const std::vector<Vote> pool = pooled(std::move(votes));
    ChainEnds ends(values);
    std::vector<std::optional<std::size_t>> before(pool.size());
    for (std::size_t i = 0; i < pool.size(); ++i) {
        const ChainEnd best = ends.best_up_to(pool[i].value);
        before[i] = best.vote;
        ends.offer(pool[i].value, {best.weight + pool[i].weight, i});
    }
    std::vector<Run> runs;
    for (auto at = ends.best_up_to(values - 1).vote; at; at = before[*at]) {
        const Vote& vote = pool[*at];
        if (runs.empty() || runs.back().value != vote.value) {
            runs.push_back({vote.value, vote.figure, vote.figure});
        }
        runs.back().first = vote.figure;
    }
    std::ranges::reverse(runs);
    return runs;
}

// A ship gets its mode if it is under the column to the left and not under its own. As the columns
// never rise, the matches are a sum with one term for each column: the next mode's ships that are
// under it, less its own ships that are. So the columns can be chosen one after another.
Columns nearest_columns(std::span<const Turner> ships, const Columns& printed) {
    constexpr std::int64_t match = beyond_any_ship * std::int64_t{TurnMode::count} + 1;
    const std::vector<std::int64_t> figures = candidate_columns(ships, printed);
    const std::size_t count = figures.size();
    // First, the change in each column's term from one figure to the next. Then, the best score of
    // the columns so far, with this one on that figure.
    std::vector<std::int64_t> scores(TurnMode::count * count);
    for (const Turner& ship : ships) {
        const auto above = static_cast<std::size_t>(
            std::ranges::upper_bound(figures, ship.turning) - figures.begin());
        scores[ship.mode.column * count + above] -= match;
        if (ship.mode.column > 0) {
            scores[(ship.mode.column - 1) * count + above] += match;
        }
    }
    for (std::size_t column = 0; column < TurnMode::count; ++column) {
        const std::span<std::int64_t> own = std::span(scores).subspan(column * count, count);
        std::partial_sum(own.begin(), own.end(), own.begin());
        std::int64_t left = column > 0 ? scores[column * count - 1] : 0;
        for (std::size_t i = count; i-- > 0;) {
            left = column > 0 ? std::max(left, scores[(column - 1) * count + i]) : 0;
            own[i] += left - std::abs(figures[i] - boxes_of_column(printed.at(column)));
        }
    }
    std::array<std::int64_t, TurnMode::count> boxes{};
    std::size_t least = 0;
    for (std::size_t column = TurnMode::count; column-- > 0;) {
        const auto open = std::span(scores).subspan(column * count + least, count - least);
        least += static_cast<std::size_t>(std::ranges::max_element(open) - open.begin());
        boxes.at(column) = figures[least];
    }
    return written_as_printed(boxes);
}

} // namespace starwright::expstr
