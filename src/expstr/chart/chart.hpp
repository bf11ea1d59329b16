// Looking a ship up in the chart for its tech level.
#pragma once

#include "base/decimal.hpp"
#include "expstr/chart/row.hpp"
#include "expstr/chart/rows.hpp"
#include "expstr/chart/rules.hpp"
#include "expstr/chart/tech.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace starwright::expstr {

/// The sizes that a ship can grow or shrink to while it reads one row, as boxes added to it.
struct Stretch {
    Row row;
    std::int64_t least;
    std::int64_t most;
};

/// A ship on its chart, as it is or with whole boxes added. It refers to the rules.
class Scale {
public:
    Scale(const Decimal& expstr, const Tech& tech, const Rules& rules);

    [[nodiscard]] const Rows& rows() const { return rows_; }

    /// The figure that is looked up: Explosion Strength times the multiplier, rounded.
    [[nodiscard]] std::int64_t figure(std::int64_t added = 0) const {
        return (millionths_ + added * step_) / Tech::one;
    }

    /// The row that is read, after the tech's shift. None under the TNG chart's first row.
    [[nodiscard]] std::optional<Row> row(std::int64_t added = 0) const;

    /// The fewest boxes to add, or the most to remove, that leave the ship on the chart.
    [[nodiscard]] std::int64_t least_added() const;

    /// From `added`, which is at least `least_added`, to the last size that reads the same row.
    [[nodiscard]] Stretch stretch_from(std::int64_t added) const;

private:
    [[nodiscard]] std::int64_t most_added_within(std::int64_t figure) const;

    Rows rows_;
    int shift_;
    std::int64_t whole_boxes_;
    std::int64_t step_;       // what one box adds to the figure, in millionths
    std::int64_t millionths_; // the figure now, raised so that rounding down obeys the house rule
};

/// Every step of a look-up, so that the explanation shows the very working that was used.
struct Reading {
    Decimal product;          // Explosion Strength times the tech's multiplier
    std::int64_t rounded;     // the figure that is looked up
    std::optional<Row> found; // the row that holds it; none under the TNG chart's first row
    std::optional<Row> row;   // the row that is read, after the tech's shift
    std::int64_t shift;       // how many rows higher that is: less than the tech's at the top
    std::int64_t steps;       // how far past the printed chart that row lies
    bool own;                 // whether that row is a house rule
};

Reading read_chart(const Decimal& expstr, const Tech& tech, const Rules& rules);

/// Exact.
Decimal multiplied(const Decimal& figure, const Tech& tech);

/// The boxes that can be added before another row is read. None if no row is read now.
std::optional<std::int64_t> headroom(const Decimal& expstr, const Tech& tech, const Rules& rules);

/// The printed rows and the group's own, with `low` and `high` in the real boxes of a ship of this
/// tech.
std::vector<Row> chart_for(const Tech& tech, const Rules& rules);

/// The boxes that count for Turn Mode: HWARP does only on the TNG chart.
inline std::int64_t turning_boxes(std::int64_t impulse, std::int64_t hwarp, const Tech& tech) {
    return impulse + (tech.chart == Chart::tng ? hwarp : 0);
}

/// The fewest impulse boxes to add for `mode` or a better one, when each counts toward Explosion
/// Strength too. The ship is on the chart, and has `turning` boxes now.
std::optional<std::int64_t> impulse_to_add(const Scale& ship, std::int64_t turning, TurnMode mode);

} // namespace starwright::expstr
