#include "expstr/chart/fit.hpp"

#include "expstr/chart/chart.hpp"
#include "expstr/chart/fit_steps.hpp"

#include <algorithm>
#include <functional>

namespace starwright::expstr {
namespace {

/// A ship at the place on the chart that it reads.
struct Placed {
    std::int64_t figure;
    std::int64_t turning;
    Stats printed;
};

struct Placing {
    std::vector<Placed> ships; // by figure
    bool keeps_bounds = false; // each ship then stands on the first figure of its printed row
};

Placing place_ships(std::span<const Sample> ships, Chart chart, const Rules& rules) {
    const PrintedRows printed(chart, rules);
    const auto counts = [chart](const Sample& ship) {
        return ship.tech.chart == chart && !ship.printed.is_empty();
    };
    Placing placing;
    placing.keeps_bounds = std::ranges::any_of(
        ships, [&](const Sample& ship) { return counts(ship) && ship.tech.shift != 0; });
    for (const Sample& ship : ships) {
        std::int64_t figure = Scale(ship.strength, ship.tech, rules).figure();
        if (!counts(ship) || figure < printed.first_figure()) {
            continue;
        }
        if (placing.keeps_bounds) {
            const std::int64_t read = printed.number_holding(figure) - ship.tech.shift;
            figure = printed.at(std::max<std::int64_t>(read, 0)).low;
        }
        placing.ships.push_back({figure, ship.turning, ship.printed});
    }
    std::ranges::sort(placing.ships, {}, &Placed::figure);
    return placing;
}

/// One stat's values, in order, and where each holds.
template <typename Value>
struct Steps {
    std::vector<Value> values;
    std::vector<Run> runs;

    /// Between two runs, the value changes half way.
    [[nodiscard]] std::int64_t end_of(std::size_t run) const {
        return (runs[run].last + runs[run + 1].first - 1) / 2;
    }
};

/// A ship that lacks the stat votes for the printed chart's, and any ship that has it outweighs all
/// such votes. If none has it, the printed rows do the voting.
template <typename Value, typename Before>
Steps<Value> fit_stat(std::span<const Placed> ships, std::optional<Value> Stats::*stat,
                      Value Row::*on_row, Before before, const PrintedRows& printed) {
    std::vector<Vote> votes;
    std::vector<Value> wishes;
    const auto vote = [&](std::int64_t figure, const Value& value, std::int64_t weight) {
        votes.push_back({figure, 0, weight});
        wishes.push_back(value);
    };
    if (std::ranges::any_of(ships, [stat](const Placed& ship) { return !!(ship.printed.*stat); })) {
        for (const Placed& ship : ships) {
            const std::optional<Value>& own = ship.printed.*stat;
            vote(ship.figure, own ? *own : printed.holding(ship.figure).*on_row,
                 own ? std::ssize(ships) : 1);
        }
    } else {
        for (std::int64_t figure = ships.front().figure; figure <= ships.back().figure;) {
            const Row row = printed.holding(figure);
            vote(figure, row.*on_row, 1);
            vote(std::min(row.high, ships.back().figure), row.*on_row, 1);
            figure = row.high + 1;
        }
    }
    std::vector<Value> values = wishes;
    std::ranges::sort(values, before);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    for (std::size_t i = 0; i < votes.size(); ++i) {
        votes[i].value = static_cast<std::size_t>(
            std::ranges::lower_bound(values, wishes[i], before) - values.begin());
    }
    std::vector<Run> runs = rising_runs(std::move(votes), values.size());
    return {std::move(values), std::move(runs)};
}

/// Where both stats can change at one place they do, which saves a row.
void share_breaks(std::vector<Run>& one, std::vector<Run>& other) {
    for (std::size_t i = 1, j = 1; i < one.size() && j < other.size();) {
        const std::int64_t after = std::max(one[i - 1].last, other[j - 1].last);
        const std::int64_t by = std::min(one[i].first, other[j].first);
        if (after < by) {
            one[i - 1].last = other[j - 1].last = after;
            one[i++].first = other[j++].first = by;
        } else {
            ++(one[i].first <= other[j].first ? i : j);
        }
    }
}

/// With the printed Turn Mode columns.
std::vector<Row> fit_sizes_and_costs(const Placing& placing, const PrintedRows& printed) {
    const std::vector<Placed>& ships = placing.ships;
    if (ships.empty()) {
        return {};
    }
    auto sizes = fit_stat(ships, &Stats::size_class, &Row::size_class, std::greater<>(), printed);
    auto costs = fit_stat(ships, &Stats::move_cost, &Row::move_cost, std::less<>(), printed);
    share_breaks(sizes.runs, costs.runs);
    std::vector<Row> rows;
    std::size_t size = 0;
    std::size_t cost = 0;
    for (std::int64_t low = ships.front().figure; low <= ships.back().figure;) {
        const auto advance = [&](const auto& steps, std::size_t& run) {
            while (run + 1 < steps.runs.size() && steps.end_of(run) < low) {
                ++run;
            }
            return run + 1 < steps.runs.size() ? steps.end_of(run) : ships.back().figure;
        };
        const std::int64_t high = std::min(advance(sizes, size), advance(costs, cost));
        const Row under = printed.holding(low);
        rows.push_back({low, placing.keeps_bounds ? under.high : high,
                        sizes.values[sizes.runs[size].value], costs.values[costs.runs[cost].value],
                        under.impulse});
        low = rows.back().high + 1;
    }
    return rows;
}

void fit_columns(Row& row, std::span<const Placed> ships) {
    std::vector<Turner> turners;
    for (auto ship = std::ranges::lower_bound(ships, row.low, {}, &Placed::figure);
         ship != ships.end() && ship->figure <= row.high; ++ship) {
        if (const std::optional<TurnMode> mode = ship->printed.turn_mode) {
            turners.push_back({ship->turning, *mode});
        }
    }
    row.impulse = nearest_columns(turners, row.impulse);
}

void count_matches(Matches& counts, const Stats& printed, const Stats& given) {
    for (std::size_t i = 0; i < all_stats.size(); ++i) {
        const Stat stat = all_stats.at(i);
        counts.at(i) += printed.has(stat) && printed.only(stat) == given.only(stat) ? 1 : 0;
    }
}

} // namespace

std::vector<Row> fit(std::span<const Sample> ships, Chart chart, const Rules& rules) {
    const Placing placing = place_ships(ships, chart, rules);
    std::vector<Row> rows = fit_sizes_and_costs(placing, PrintedRows(chart, rules));
    for (Row& row : rows) {
        fit_columns(row, placing.ships);
    }
    return rows;
}

Rules with_fit(std::span<const Sample> ships, const Rules& rules) {
    Rules fitted = rules;
    for (const Chart chart : {Chart::non_tng, Chart::tng}) {
        if (std::vector<Row> rows = fit(ships, chart, rules); !rows.empty()) {
            fitted.rows_of(chart) = std::move(rows);
        }
    }
    return fitted;
}

Matches with_printed(std::span<const Sample> ships) {
    Matches counts{};
    for (const Sample& ship : ships) {
        count_matches(counts, ship.printed, ship.printed);
    }
    return counts;
}

Matches matches(std::span<const Sample> ships, const Rules& rules) {
    Matches counts{};
    for (const Sample& ship : ships) {
        if (const std::optional<Row> row = Scale(ship.strength, ship.tech, rules).row()) {
            count_matches(counts, ship.printed, row->stats(ship.turning));
        }
    }
    return counts;
}

Matches matches_left_out(std::span<const Sample> ships, const Rules& rules) {
    Matches counts{};
    for (const Chart chart : {Chart::non_tng, Chart::tng}) {
        const PrintedRows printed(chart, rules);
        const Placing all = place_ships(ships, chart, rules);
        for (auto ship = all.ships.begin(); ship != all.ships.end(); ++ship) {
            Placing others = all;
            others.ships.erase(others.ships.begin() + (ship - all.ships.begin()));
            Row read = printed.holding(ship->figure);
            for (const Row& row : fit_sizes_and_costs(others, printed)) {
                if (row.low <= ship->figure && ship->figure <= row.high) {
                    read = row;
                    fit_columns(read, others.ships);
                }
            }
            count_matches(counts, ship->printed, read.stats(ship->turning));
        }
    }
    return counts;
}

} // namespace starwright::expstr
