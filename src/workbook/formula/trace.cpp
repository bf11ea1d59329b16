#include "workbook/formula/trace.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "workbook/formula/expression.hpp"

#include <cmath>

namespace starwright::workbook {
namespace {

bool reads_as_error(const Cell& cell) {
    return cell == Cell("#N/A");
}

/// What a part of a formula comes to.
struct Outcome {
    enum class State { value, error, lost }; // `lost`: it can't be followed

    State state = State::value;
    sheet::OneInput value{};
    std::optional<Area> cells{}; // for a reference, which has no value until it is read

    // Where an error began, as in `Trace`. The first is a place among all the calls.
    std::optional<std::size_t> failure{};
    std::optional<Area> other_error{};

    [[nodiscard]] bool is_sound() const { return state == State::value; }
};

Outcome an_error() {
    return {Outcome::State::error};
}

Outcome lost_track() {
    return {Outcome::State::lost};
}

Outcome outcome_of(const Cell& cell) {
    return {.value = std::visit([](const auto& value) { return sheet::OneInput(value); }, cell)};
}

Cell first_cell(const sheet::OneInput& value) {
    if (const auto* table = std::get_if<Table>(&value)) {
        return table->at(0, 0);
    }
    if (const auto* figure = std::get_if<double>(&value)) {
        return *figure;
    }
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? *text : "";
}

Outcome compared(std::string_view mark, const Cell& left, const Cell& right) {
    const bool are_numbers = number_in(left) && number_in(right) &&
                             (left.index() == right.index() ? std::holds_alternative<double>(left)
                                                            : is_blank(left) || is_blank(right));
    const std::partial_ordering order =
        are_numbers ? number_in(left).value() <=> number_in(right).value()
                    : lower_case(cell_text(left)) <=> lower_case(cell_text(right));
    const char* holds = std::is_lt(order) ? "<" : (std::is_gt(order) ? ">" : "=");
    return {.value = has_any(mark, holds) ? 1.0 : 0.0};
}

Outcome operated(std::string_view mark, const Cell& left, const Cell& right) {
    if (mark == "&") {
        return {.value = cell_text(left) + cell_text(right)};
    }
    if (has_any(mark, "<=>")) {
        return compared(mark, left, right);
    }
    const std::optional<double> one = number_in(left);
    const std::optional<double> other = number_in(right);
    if (!one || !other) {
        return an_error();
    }
    const std::array results{*one + *other, *one - *other, *one * *other,
                             *other == 0 ? NAN : *one / *other, std::pow(*one, *other)};
    const double result = results.at(std::string_view("+-*/^").find(mark));
    return std::isfinite(result) ? Outcome{.value = result} : an_error();
}

// NOLINTBEGIN(misc-no-recursion): the parser bounds a formula's depth, and `most_hops` the cells.
class Tracer {
public:
    Tracer(Host& host, std::vector<TracedCall>& calls, Area cell, int hops)
        : host_(&host), calls_(&calls), cell_(cell), array_(array_round(host, cell)), hops_(hops) {}

    Outcome whole_formula() {
        const std::optional<Expression> tree = parse_formula(host_->formula(cell_));
        if (!tree) {
            return lost_track();
        }
        const Outcome outcome = evaluate(*tree);
        const auto* table = std::get_if<Table>(&outcome.value);
        if (table != nullptr && array_) {
            const int row = table->rows() == 1 ? 0 : cell_.top - array_->top;
            const int column = table->columns() == 1 ? 0 : cell_.left - array_->left;
            return row < table->rows() && column < table->columns()
                       ? outcome_of(table->at(row, column))
                       : an_error();
        }
        return outcome.cells ? single(outcome) : outcome;
    }

private:
    using Is = Expression::Is;

    static constexpr int most_hops = 12;
    static constexpr std::size_t most_calls = 40;

    Outcome evaluate(const Expression& part) {
        switch (part.is) {
        case Is::omitted:
            return {};
        case Is::constant:
            return outcome_of(part.value);
        case Is::array:
            return array(part);
        case Is::reference:
            return referring_to(cells_at(*host_, part.reference, cell_.sheet));
        case Is::name:
            return referring_to(host_->named(part.name));
        case Is::call:
            break;
        }
        const sheet::Function* ours = our_function(part);
        return ours != nullptr ? call_ours(*ours, part.parts) : call_calcs(part.name, part.parts);
    }

    static Outcome referring_to(std::optional<Area> cells) {
        return cells ? Outcome{.cells = cells} : lost_track();
    }

    Outcome array(const Expression& part) {
        Table table(static_cast<int>(part.parts.size()) / part.columns, part.columns);
        for (int index = 0; const Expression& each : part.parts) {
            table.set(index / part.columns, index % part.columns, first_cell(evaluate(each).value));
            ++index;
        }
        return {.value = std::move(table)};
    }

    /// With a reference's values. An error among them is followed back to its cell.
    Outcome read(Outcome outcome, bool passes_errors_over = false) {
        if (!outcome.cells) {
            return outcome;
        }
        const Area cells = *outcome.cells;
        Table table = host_->read(cells);
        for (const auto& [row, column, cell] : table.entries()) {
            if (!passes_errors_over && reads_as_error(cell) &&
                shows_error(*host_, cells.part(row, column))) {
                return follow_error(cells.part(row, column));
            }
        }
        outcome.value =
            cells == cells.part(0, 0) ? outcome_of(table.at(0, 0)).value : std::move(table);
        return outcome;
    }

    /// A formula's later errors are followed less far, which bounds the count of cells.
    Outcome follow_error(Area cell) {
        Outcome cause = an_error();
        if (hops_ < most_hops) {
            const int hops = std::exchange(hops_, hops_ + most_hops / 2);
            cause = Tracer(*host_, *calls_, cell, hops + 1).whole_formula();
        }
        const bool is_known =
            cause.state == Outcome::State::error && (cause.failure || cause.other_error);
        return is_known ? cause : Outcome{.state = Outcome::State::error, .other_error = cell};
    }

    /// Where one value is wanted, a range gives its cell in the formula's own row or column. In an
    /// array, it gives the cell that is as far from its corner.
    Outcome single(Outcome outcome) {
        if (outcome.cells && *outcome.cells != outcome.cells->part(0, 0)) {
            const Area range = *outcome.cells;
            const int row = cell_.top + (array_ ? range.top - array_->top : 0);
            const int column = cell_.left + (array_ ? range.left - array_->left : 0);
            const Area one{range.sheet, range.height == 1 ? range.top : row,
                           range.width == 1 ? range.left : column};
            if (!range.contains(one.top, one.left)) {
                return lost_track();
            }
            outcome.cells = one;
        }
        return read(std::move(outcome));
    }

    Outcome call_ours(const sheet::Function& function, const std::vector<Expression>& given) {
        TracedCall call{&function, cell_};
        std::vector<sheet::Input> inputs;
        for (std::size_t at = 0; at < given.size(); ++at) {
            const bool is_single = at < function.parameters.size() &&
                                   function.parameters[at].passing == sheet::Passing::required;
            const Outcome argument =
                is_single ? single(evaluate(given[at])) : read(evaluate(given[at]));
            if (!argument.is_sound() ||
                (is_single && std::holds_alternative<Table>(argument.value))) {
                return argument.is_sound() ? lost_track() : argument;
            }
            inputs.push_back(sheet::widened(argument.value));
            call.arguments.push_back({{}, argument.cells});
        }
        if (calls_->size() >= most_calls) {
            return lost_track();
        }
        call.arguments.resize(function.parameters.size());
        try {
            inputs = function.as_passed(std::move(inputs));
            for (std::size_t at = 0; at < inputs.size(); ++at) {
                call.arguments[at].input = inputs[at];
            }
            call.result = function.call(inputs);
        } catch (const Fault& error) {
            call.reason = error.reason();
        }
        Outcome outcome = outcome_of_call(calls_->emplace_back(std::move(call)));
        outcome.failure = outcome.is_sound() ? std::nullopt : std::optional(calls_->size() - 1);
        return outcome;
    }

    static Outcome outcome_of_call(TracedCall& call) {
        const auto as_outcome = [&call]<typename Value>(const Value& value) {
            if constexpr (std::is_same_v<Value, sheet::NoAnswer>) {
                call.reason = value.reason;
                return an_error();
            } else {
                return Outcome{.value = value};
            }
        };
        return call.result ? std::visit(as_outcome, *call.result) : an_error();
    }

    /// Those that choose a branch or give a reference are followed here. Calc works out the others.
    Outcome call_calcs(const std::string& name, const std::vector<Expression>& given) {
        if (has_any(name, ":&<=>+-*/^")) {
            return name == ":" ? range_between(given) : operation(name, given);
        }
        if (is_in(" IF CHOOSE ", name) && given.size() > 1) {
            return chosen_branch(name, given);
        }
        if (is_in(" IFERROR IFNA ISERROR ISNUMBER ", name) && !given.empty()) {
            return test_for_error(name, given);
        }
        if (is_in(" ROW COLUMN ", name)) {
            const std::optional<Area> cells = given.empty() ? cell_ : evaluate(given[0]).cells;
            return cells ? Outcome{.value = 1.0 + (name == "ROW" ? cells->top : cells->left)}
                         : lost_track();
        }
        return name == "INDEX" && given.size() > 1 ? index(given) : worked_out_by_calc(name, given);
    }

    Outcome chosen_branch(std::string_view name, const std::vector<Expression>& given) {
        const Outcome test = single(evaluate(given[0]));
        if (!test.is_sound() || std::holds_alternative<Table>(test.value)) {
            return test.is_sound() ? lost_track() : test;
        }
        const double figure = number_in(first_cell(test.value)).value_or(-1);
        const double branch = name == "CHOOSE" ? figure : (figure == 0 ? 2 : 1);
        if (branch >= 1 && branch < static_cast<double>(given.size())) {
            return evaluate(given[static_cast<std::size_t>(branch)]);
        }
        return name == "IF" ? Outcome{.value = 0.0} : an_error();
    }

    Outcome test_for_error(std::string_view name, const std::vector<Expression>& given) {
        Outcome tried = read(evaluate(given[0]));
        if (tried.state == Outcome::State::lost) {
            return tried;
        }
        if (name.starts_with("IS")) {
            const bool holds =
                name == "ISERROR" ? !tried.is_sound() : std::holds_alternative<double>(tried.value);
            return {.value = holds ? 1.0 : 0.0};
        }
        return tried.is_sound() || given.size() < 2 ? tried : evaluate(given[1]);
    }

    Outcome operation(std::string_view mark, const std::vector<Expression>& given) {
        std::vector<Cell> sides;
        for (const Expression& side : given) {
            const Outcome outcome = single(evaluate(side));
            if (!outcome.is_sound() || std::holds_alternative<Table>(outcome.value)) {
                return outcome.is_sound() ? lost_track() : outcome;
            }
            sides.push_back(first_cell(outcome.value));
        }
        return operated(mark, sides.at(0), sides.at(1));
    }

    Outcome range_between(const std::vector<Expression>& given) {
        const std::optional<Area> one = evaluate(given.at(0)).cells;
        const std::optional<Area> other = evaluate(given.at(1)).cells;
        if (!one || !other) {
            return lost_track();
        }
        const int top = std::min(one->top, other->top);
        const int left = std::min(one->left, other->left);
        return {.cells =
                    Area{one->sheet, top, left, std::max(one->bottom(), other->bottom()) - top + 1,
                         std::max(one->right(), other->right()) - left + 1}};
    }

    /// A row or a column of 0, or none, stands for all.
    Outcome index(const std::vector<Expression>& given) {
        const Outcome whole = evaluate(given[0]);
        std::array<int, 2> at{};
        for (std::size_t which = 0; which < at.size() && which + 1 < given.size(); ++which) {
            const Outcome place = single(evaluate(given[which + 1]));
            if (!place.is_sound() || std::holds_alternative<Table>(place.value)) {
                return place.is_sound() ? lost_track() : place;
            }
            at.at(which) = static_cast<int>(
                std::clamp<double>(number_in(first_cell(place.value)).value_or(-1), -1, 1e7));
        }
        if (!whole.cells) {
            const std::array<sheet::OneInput, 3> arguments{whole.value, number(at[0]),
                                                           number(at[1])};
            return whole.is_sound() ? from_calc("INDEX", std::span(arguments).first(std::min(
                                                             given.size(), arguments.size())))
                                    : whole;
        }
        const Area range = *whole.cells;
        const auto [row, column] =
            given.size() == 2 && range.height == 1 ? std::array{0, at[0]} : at;
        if (row < 0 || column < 0 || row > range.height || column > range.width) {
            return an_error();
        }
        return {.cells = range.part(std::max(row - 1, 0), std::max(column - 1, 0),
                                    row == 0 ? range.height : 1, column == 0 ? range.width : 1)};
    }

    Outcome worked_out_by_calc(std::string_view name, const std::vector<Expression>& given) {
        // Others may go to the network, or come out otherwise apart from the document.
        constexpr std::string_view searches = " COLUMNS COUNT COUNTA COUNTIF COUNTIFS HLOOKUP "
                                              "LOOKUP MATCH ROWS SUMIF SUMIFS VLOOKUP XLOOKUP ";
        constexpr std::string_view others =
            " ABS AND AVERAGE CEILING CHAR CONCAT CONCATENATE EXACT FALSE FIND FLOOR IFS INT "
            "ISBLANK ISTEXT LEFT LEN LOWER MAX MEDIAN MID MIN MOD N NA NOT OR POWER PRODUCT PROPER "
            "REPT RIGHT ROUND ROUNDDOWN ROUNDUP SEARCH SQRT SUBSTITUTE SUM SUMPRODUCT SWITCH T "
            "TEXT TEXTJOIN TRANSPOSE TRIM TRUE TRUNC UPPER VALUE ";
        const bool is_search = is_in(searches, name);
        if (!is_search && !is_in(others, name)) {
            return lost_track();
        }
        std::vector<sheet::OneInput> arguments;
        for (const Expression& each : given) {
            Outcome argument = evaluate(each);
            constexpr int longest_range = 10'000; // Whole columns are cut to that.
            if (argument.cells) {
                argument.cells->height = std::min(argument.cells->height, longest_range);
            }
            const bool is_range = argument.cells && argument.cells != argument.cells->part(0, 0);
            argument = read(std::move(argument), is_search && is_range);
            if (!argument.is_sound()) {
                return argument;
            }
            arguments.push_back(std::move(argument.value));
        }
        return from_calc(name, arguments);
    }

    Outcome from_calc(std::string_view name, std::span<const sheet::OneInput> arguments) {
        std::optional<sheet::OneInput> result = host_->calculate(name, arguments);
        if (!result) {
            return an_error();
        }
        const auto* table = std::get_if<Table>(&*result);
        return table != nullptr && table->rows() * table->columns() == 1
                   ? outcome_of(table->at(0, 0))
                   : Outcome{.value = std::move(*result)};
    }

    Host* host_;
    std::vector<TracedCall>* calls_;
    Area cell_;
    std::optional<Area> array_;
    int hops_;
};
// NOLINTEND(misc-no-recursion)

} // namespace

std::vector<sheet::Input> TracedCall::inputs() const {
    std::vector<sheet::Input> all;
    std::ranges::transform(arguments, std::back_inserter(all), &TracedArgument::input);
    return all;
}

bool shows_error(Host& host, Area cell) {
    return reads_as_error(host.read(cell).at(0, 0)) && !host.formula(cell).empty();
}

std::optional<Area> array_round(Host& host, Area cell) {
    constexpr int farthest = 2'000;
    const std::string formula = host.formula(cell);
    if (!formula.starts_with('{')) {
        return std::nullopt;
    }
    const auto reach = [&](int down, int across) {
        int steps = 0;
        for (Area next = cell.part(down, across);
             steps < farthest &&
             Area{0, 0, 0, rows_in_any_calc, columns_in_any_calc}.contains(next.top, next.left) &&
             host.formula(next) == formula;
             next = next.part(down, across)) {
            ++steps;
        }
        return steps;
    };
    const int up = reach(-1, 0);
    const int left = reach(0, -1);
    return cell.part(-up, -left, up + 1 + reach(1, 0), left + 1 + reach(0, 1));
}

Trace trace_formula(Host& host, Area cell) {
    Trace trace;
    const Outcome outcome = Tracer(host, trace.calls, cell, 0).whole_formula();
    const Cell shown = host.read(cell).at(0, 0);
    trace.is_whole = outcome.is_sound()
                         ? cell_text(first_cell(outcome.value)) == cell_text(shown)
                         : outcome.state == Outcome::State::error && reads_as_error(shown);
    if (trace.is_whole) {
        trace.failure =
            outcome.failure ? std::optional(trace.calls.at(*outcome.failure)) : std::nullopt;
        trace.other_error = outcome.other_error;
    }
    std::erase_if(trace.calls, [cell](const TracedCall& call) { return call.cell != cell; });
    return trace;
}

} // namespace starwright::workbook
