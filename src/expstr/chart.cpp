#include "expstr/chart.hpp"

#include "expstr/printed_charts.hpp"

#include <algorithm>
#include <span>

namespace starwright::expstr {
namespace {

/// A chart's rows, numbered from 0 and continued without end.
class Rows {
public:
    Rows(Chart chart, const Rules& rules)
        : tng_(chart == Chart::tng),
          printed_(tng_ ? std::span<const Row>(printed::tng) : printed::non_tng),
          end_(tng_ ? rules.tng_last_row : printed_.back().high),
          step_(tng_ ? printed::tng_step : printed::non_tng_step) {}

    [[nodiscard]] std::int64_t first_value() const { return printed_.front().low; }
    [[nodiscard]] std::int64_t last_printed() const { return std::ssize(printed_) - 1; }

    [[nodiscard]] std::int64_t number_holding(std::int64_t value) const {
        if (value > end_) {
            return last_printed() + 1 + (value - end_ - 1) / step_;
        }
        return std::ranges::upper_bound(printed_, value, {}, &Row::low) - printed_.begin() - 1;
    }

    [[nodiscard]] Row at(std::int64_t number) const {
        if (number < last_printed()) {
            return printed_[static_cast<std::size_t>(number)];
        }
        const std::int64_t steps = number - last_printed();
        Row row = printed_.back();
        row.high = end_ + steps * step_;
        if (steps == 0) {
            return row;
        }
        row.low = row.high - step_ + 1;
        row.move_cost = row.move_cost + Fraction(steps, 2);
        if (tng_) {
            // The printed TNG rows fill the vacated column, which comes to adding 1 to each.
            for (int& needed : row.impulse) {
                needed += static_cast<int>(steps);
            }
        } else {
            const auto vacated = std::min(steps, std::int64_t{TurnMode::count});
            std::copy_backward(row.impulse.begin(), row.impulse.end() - vacated, row.impulse.end());
            std::fill_n(row.impulse.begin(), vacated, out_of_reach);
        }
        return row;
    }

private:
    bool tng_;
    std::span<const Row> printed_;
    std::int64_t end_;
    std::int64_t step_;
};

} // namespace

Reading read_chart(const Decimal& expstr, const Tech& tech, const Rules& rules) {
    const Rows rows(tech.chart, rules);
    const Decimal product = expstr.times_tenths(tech.tenths);
    const std::int64_t rounded = product.rounded(rules.rounding);
    if (rounded < rows.first_value()) {
        return {product, rounded, std::nullopt, std::nullopt, 0, 0};
    }
    const std::int64_t found = rows.number_holding(rounded);
    const std::int64_t read = std::max<std::int64_t>(found - tech.shift, 0);
    return {product,       rounded,      rows.at(found),
            rows.at(read), found - read, std::max<std::int64_t>(read - rows.last_printed(), 0)};
}

std::optional<std::int64_t> headroom(const Decimal& expstr, const Tech& tech, const Rules& rules) {
    const std::optional<Row> row = read_chart(expstr, tech, rules).row;
    if (!row) {
        return std::nullopt;
    }
    const auto stays = [&, low = row->low](std::int64_t added) {
        return read_chart(expstr.plus(added), tech, rules).row.value().low == low;
    };
    std::int64_t too_many = 1;
    while (stays(too_many)) {
        too_many *= 2;
    }
    std::int64_t fits = too_many / 2;
    while (too_many - fits > 1) {
        const std::int64_t middle = (fits + too_many) / 2;
        (stays(middle) ? fits : too_many) = middle;
    }
    return fits;
}

std::vector<Row> chart_for(const Tech& tech, const Rules& rules) {
    const Rows rows(tech.chart, rules);
    std::vector<Row> chart;
    std::int64_t low = rows.first_value();
    for (std::int64_t number = 0; number <= rows.last_printed(); ++number) {
        Row row = rows.at(number);
        row.low = low;
        row.high = low + headroom(Decimal(low), tech, rules).value();
        low = row.high + 1;
        chart.push_back(row);
    }
    return chart;
}

} // namespace starwright::expstr
