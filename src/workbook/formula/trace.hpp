// Follows a cell's formula to each call of ours, with the arguments that Calc gives it. It only
// reads: to have Calc work the cell out again would also roll every RAND in the document.
#pragma once

#include "sheet/catalog.hpp"
#include "workbook/host.hpp"

namespace starwright::workbook {

struct TracedArgument {
    sheet::Input input;        // as the function gets it
    std::optional<Area> cells; // that it is, if it is a reference
};

struct TracedCall {
    const sheet::Function* function;
    Area cell;                               // whose formula it is in
    std::vector<TracedArgument> arguments{}; // one for each parameter
    std::optional<sheet::Result> result{};   // none if it was refused
    std::string reason{};                    // for a refusal, or for #N/A

    [[nodiscard]] std::vector<sheet::Input> inputs() const;
};

struct Trace {
    /// Those of the cell's own formula, in the order in which they ended.
    std::vector<TracedCall> calls;

    /// Where the cell's error began: in a call of ours, which may be in another cell, or else in
    /// a cell whose error this one only passes on.
    std::optional<TracedCall> failure{};
    std::optional<Area> other_error{};

    /// False if the formula has a part that can't be followed, or came out otherwise than in Calc.
    bool is_whole = true;
};

/// All the cells of the array formula that this cell is in. None if it is in none.
std::optional<Area> array_round(Host& host, Area cell);

Trace trace_formula(Host& host, Area cell);

/// Whether the cell has a formula, and shows an error.
bool shows_error(Host& host, Area cell);

} // namespace starwright::workbook
