#include "expstr/chart/chart.hpp"

#include <algorithm>

namespace starwright::expstr {
namespace {

std::int64_t raised_millionths(const Decimal& expstr, int multiplier, Rounding rounding) {
    const Rounding cut = rounding == Rounding::up ? Rounding::up : Rounding::down;
    const std::int64_t product = expstr.is_whole()
                                     ? expstr.rounded(cut) * multiplier
                                     : expstr.times_tenths(multiplier * 10).rounded(cut);
    if (rounding == Rounding::down) {
        return product;
    }
    return product + (rounding == Rounding::up ? Tech::one - 1 : Tech::one / 2);
}

} // namespace

Scale::Scale(const Decimal& expstr, const Tech& tech, const Rules& rules)
    : rows_(tech.chart, rules), shift_(tech.shift), whole_boxes_(expstr.rounded(Rounding::down)),
      step_(tech.millionths),
      millionths_(raised_millionths(expstr, tech.millionths, rules.rounding)) {}

std::optional<Row> Scale::row(std::int64_t added) const {
    const std::int64_t looked_up = figure(added);
    if (looked_up < rows_.first_figure()) {
        return std::nullopt;
    }
    return rows_.shifted(looked_up, shift_).row;
}

std::int64_t Scale::most_added_within(std::int64_t figure) const {
    const std::int64_t room = (figure + 1) * Tech::one - 1 - millionths_;
    return room / step_ - (room % step_ < 0 ? 1 : 0);
}

std::int64_t Scale::least_added() const {
    return std::max(-whole_boxes_, most_added_within(rows_.first_figure() - 1) + 1);
}

Stretch Scale::stretch_from(std::int64_t added) const {
    const Rows::Shifted read = rows_.shifted(figure(added), shift_);
    // Where the shift stopped at the top, the next rows down read the top row too.
    const Row last = rows_.shifted(figure(added), read.by - shift_).row;
    return {read.row, added, most_added_within(last.high)};
}

Decimal multiplied(const Decimal& figure, const Tech& tech) {
    Decimal product = figure.times_tenths(tech.millionths);
    for (int left = Tech::one / 10; left > 1; left /= 10) {
        product = product.times_tenths(1);
    }
    return product;
}

Reading read_chart(const Decimal& expstr, const Tech& tech, const Rules& rules) {
    const Scale scale(expstr, tech, rules);
    const Rows& rows = scale.rows();
    const std::int64_t figure = scale.figure();
    if (figure < rows.first_figure()) {
        return {multiplied(expstr, tech), figure, std::nullopt, std::nullopt, 0, 0, false};
    }
    const Rows::Shifted read = rows.shifted(figure, tech.shift);
    const bool own = rows.is_own(read.row.low);
    return {multiplied(expstr, tech),
            figure,
            rows.holding(figure),
            read.row,
            read.by,
            own ? 0 : rows.printed().steps_to(read.row.low),
            own};
}

std::optional<std::int64_t> headroom(const Decimal& expstr, const Tech& tech, const Rules& rules) {
    const Scale scale(expstr, tech, rules);
    return scale.row() ? std::optional(scale.stretch_from(0).most) : std::nullopt;
}

std::vector<Row> chart_for(const Tech& tech, const Rules& rules) {
    const Scale scale(Decimal(0), tech, rules);
    std::vector<Row> chart;
    for (std::int64_t low = scale.least_added();;) {
        const Stretch stretch = scale.stretch_from(low);
        chart.push_back(stretch.row);
        chart.back().low = low;
        chart.back().high = stretch.most;
        if (stretch.row.high >= scale.rows().last_listed()) {
            return chart;
        }
        low = stretch.most + 1;
    }
}

std::optional<std::int64_t> impulse_to_add(const Scale& ship, std::int64_t turning, TurnMode mode) {
    for (std::int64_t added = 0;;) {
        const Stretch stretch = ship.stretch_from(added);
        const std::optional<int> needed = stretch.row.impulse_for(mode);
        if (needed && *needed - turning <= stretch.most) {
            return std::max(added, *needed - turning);
        }
        if (!needed && stretch.row.low > ship.rows().last_listed()) {
            return std::nullopt;
        }
        added = stretch.most + 1;
    }
}

} // namespace starwright::expstr
