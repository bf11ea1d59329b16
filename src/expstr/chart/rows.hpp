// The rows in force: a printed chart, continued without end, under a group's own rows.
#pragma once

#include "expstr/chart/row.hpp"
#include "expstr/chart/rules.hpp"
#include "expstr/chart/tech.hpp"

#include <cstdint>
#include <span>

namespace starwright::expstr {

/// The rows of one chart as printed, numbered from 0.
class PrintedRows {
public:
    PrintedRows(Chart chart, const Rules& rules);

    [[nodiscard]] std::int64_t first_figure() const { return printed_.front().low; }

    /// Where the last printed row ends, and the steps begin.
    [[nodiscard]] std::int64_t last_figure() const { return end_; }

    [[nodiscard]] std::int64_t number_holding(std::int64_t figure) const;
    [[nodiscard]] Row at(std::int64_t number) const;
    [[nodiscard]] Row holding(std::int64_t figure) const { return at(number_holding(figure)); }

    /// How many steps past the last printed row this figure lies.
    [[nodiscard]] std::int64_t steps_to(std::int64_t figure) const;

private:
    bool tng_;
    std::span<const Row> printed_;
    std::int64_t end_;
    std::int64_t step_;
};

/// It refers to the rules. No figure may be under `first_figure`.
class Rows {
public:
    Rows(Chart chart, const Rules& rules) : printed_(chart, rules), own_(rules.rows_of(chart)) {}

    [[nodiscard]] const PrintedRows& printed() const { return printed_; }
    [[nodiscard]] std::int64_t first_figure() const { return printed_.first_figure(); }

    /// Past this there are only steps: Size Class stays, and Move Cost rises.
    [[nodiscard]] std::int64_t last_listed() const;

    [[nodiscard]] bool is_own(std::int64_t figure) const;

    /// An own row, or what the own rows have left of a printed one.
    [[nodiscard]] Row holding(std::int64_t figure) const;

    struct Shifted {
        Row row;
        int by; // less than was asked for, at the top of the chart
    };

    /// The row `shift` rows higher than the one that holds `figure`, or lower if it is negative.
    [[nodiscard]] Shifted shifted(std::int64_t figure, int shift) const;

private:
    PrintedRows printed_;
    std::span<const Row> own_;
};

} // namespace starwright::expstr
