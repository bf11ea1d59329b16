#include "expstr/chart/rows.hpp"

#include "expstr/chart/printed_charts.hpp"
#include <algorithm>

namespace starwright::expstr {

PrintedRows::PrintedRows(Chart chart, const Rules& rules)
    : tng_(chart == Chart::tng),
      printed_(tng_ ? std::span<const Row>(printed::tng) : printed::non_tng),
      end_(tng_ ? rules.tng_last_row : printed_.back().high),
      step_(tng_ ? printed::tng_step : printed::non_tng_step) {}

std::int64_t PrintedRows::steps_to(std::int64_t figure) const {
    return figure > end_ ? 1 + (figure - end_ - 1) / step_ : 0;
}

std::int64_t PrintedRows::number_holding(std::int64_t figure) const {
    if (figure > end_) {
        return std::ssize(printed_) - 1 + steps_to(figure);
    }
    return std::ranges::upper_bound(printed_, figure, {}, &Row::low) - printed_.begin() - 1;
}

Row PrintedRows::at(std::int64_t number) const {
    const std::int64_t steps = number - (std::ssize(printed_) - 1);
    if (steps < 0) {
        return printed_[static_cast<std::size_t>(number)];
    }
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

std::int64_t Rows::last_listed() const {
    return std::max(printed_.last_figure(), own_.empty() ? 0 : own_.back().high);
}

bool Rows::is_own(std::int64_t figure) const {
    const auto next = std::ranges::lower_bound(own_, figure, {}, &Row::high);
    return next != own_.end() && next->low <= figure;
}

Row Rows::holding(std::int64_t figure) const {
    const auto next = std::ranges::lower_bound(own_, figure, {}, &Row::high);
    if (next != own_.end() && next->low <= figure) {
        return *next;
    }
    Row row = printed_.holding(figure);
    if (next != own_.end()) {
        row.high = std::min(row.high, next->low - 1);
    }
    if (next != own_.begin()) {
        row.low = std::max(row.low, std::prev(next)->high + 1);
    }
    return row;
}

Rows::Shifted Rows::shifted(std::int64_t figure, int shift) const {
    if (own_.empty()) { // The rows have numbers, so there is no need to walk.
        const std::int64_t found = printed_.number_holding(figure);
        const std::int64_t read = std::max<std::int64_t>(found - shift, 0);
        return {printed_.at(read), static_cast<int>(found - read)};
    }
    Shifted result{holding(figure), 0};
    for (; result.by < shift && result.row.low > first_figure(); ++result.by) {
        result.row = holding(result.row.low - 1);
    }
    for (; result.by > shift; --result.by) {
        result.row = holding(result.row.high + 1);
    }
    return result;
}

} // namespace starwright::expstr
