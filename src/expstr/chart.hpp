// Looking a ship up in the chart for its tech level.
#pragma once

#include "base/decimal.hpp"
#include "expstr/row.hpp"
#include "expstr/rules.hpp"
#include "expstr/tech.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace starwright::expstr {

/// Every step of a look-up, so that the explanation shows the very working that was used.
struct Reading {
    Decimal product;          // Explosion Strength times the tech's multiplier
    std::int64_t rounded;     // the figure that is looked up
    std::optional<Row> found; // the row that holds it; none under the TNG chart's first row
    std::optional<Row> row;   // the row that is read, after the tech's shift
    std::int64_t shift;       // how many rows higher that is: less than the tech's at the top
    std::int64_t steps;       // how far past the printed chart that row lies
};

Reading read_chart(const Decimal& expstr, const Tech& tech, const Rules& rules);

/// The boxes that can be added before another row is read. None if no row is read now.
std::optional<std::int64_t> headroom(const Decimal& expstr, const Tech& tech, const Rules& rules);

/// The printed rows, with `low` and `high` in the real boxes of a ship of this tech.
std::vector<Row> chart_for(const Tech& tech, const Rules& rules);

/// The boxes that count for Turn Mode: HWARP does only on the TNG chart.
constexpr std::int64_t turning_boxes(std::int64_t impulse, std::int64_t hwarp, const Tech& tech) {
    return impulse + (tech.chart == Chart::tng ? hwarp : 0);
}

} // namespace starwright::expstr
