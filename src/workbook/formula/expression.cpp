#include "workbook/formula/expression.hpp"

#include "base/join.hpp"
#include "base/text.hpp"

namespace starwright::workbook {
namespace {

// NOLINTBEGIN(misc-no-recursion): a formula nests, and `most_steps` bounds how deep.
class FormulaParser {
public:
    explicit FormulaParser(std::string_view text) : rest_(text) {}

    std::optional<Expression> whole() && {
        Expression tree = operation(0);
        return has_failed_ || !trim(rest_).empty() ? std::nullopt : std::optional(std::move(tree));
    }

private:
    using Is = Expression::Is;

    static constexpr int most_steps = 400; // of nesting and of operators, in all

    // From the loosest. The longer of two that start alike stands first.
    static constexpr std::array<std::string_view, 6> operators{
        "<> <= >= = < >", "&", "+ -", "* /", "^", ":"};

    bool take(std::string_view mark) {
        rest_ = trim(rest_);
        const bool is_there = rest_.starts_with(mark);
        rest_.remove_prefix(is_there ? mark.size() : 0);
        return is_there;
    }

    void expect(std::string_view mark) { has_failed_ = has_failed_ || !take(mark); }

    bool can_go_on() {
        has_failed_ = has_failed_ || ++steps_ > most_steps;
        return !has_failed_;
    }

    static Expression call(std::string_view name, Expression left, Expression right) {
        Expression made{.is = Is::call, .name = std::string(name)};
        made.parts.push_back(std::move(left));
        made.parts.push_back(std::move(right));
        return made;
    }

    Expression operation(std::size_t level) {
        if (level == operators.size()) {
            return operand();
        }
        Expression left = operation(level + 1);
        const std::vector<std::string_view> marks = split_words(operators.at(level));
        for (;;) {
            const auto mark =
                std::ranges::find_if(marks, [this](std::string_view each) { return take(each); });
            if (mark == marks.end() || !can_go_on()) {
                return left;
            }
            left = call(*mark, std::move(left), operation(level + 1));
        }
    }

    Expression operand() {
        rest_ = trim(rest_);
        if (rest_.empty() || has_any(rest_.substr(0, 1), ";)|}")) {
            return {};
        }
        if (take("(")) {
            Expression inside = can_go_on() ? operation(0) : Expression();
            expect(")");
            return inside;
        }
        if (const std::string_view sign = rest_.substr(0, 1); take("-") || take("+")) {
            return call(sign, {.is = Is::constant, .value = 0.0},
                        can_go_on() ? operand() : Expression());
        }
        if (take("{")) {
            return array();
        }
        if (rest_.starts_with('"')) {
            return {.is = Is::constant, .value = quoted_text()};
        }
        if (std::optional<CellReference> reference = take_reference(rest_)) {
            return {.is = Is::reference, .reference = std::move(*reference)};
        }
        return word(take_token(rest_));
    }

    /// Two quotation marks inside a text stand for one.
    std::string quoted_text() {
        std::string text;
        for (bool is_first = true; rest_.starts_with('"'); is_first = false) {
            const std::string_view piece = take_token(rest_);
            text += cat(is_first ? "" : "\"",
                        piece.substr(1, std::max<std::size_t>(piece.size(), 2) - 2));
        }
        return text;
    }

    Expression word(std::string_view token) {
        if (is_digit(token.front())) {
            const std::optional<double> number = number_in(std::string(token));
            has_failed_ = has_failed_ || !number;
            return {.is = Is::constant, .value = number.value_or(0)};
        }
        has_failed_ = has_failed_ || (token.size() == 1 && !is_ascii_letter(token.front()));
        if (!take("(")) {
            return {.is = Is::name, .name = std::string(token)};
        }
        Expression made{.is = Is::call, .name = upper_case(token)};
        if (!take(")") && can_go_on()) {
            do {
                made.parts.push_back(operation(0));
            } while (!has_failed_ && take(";"));
            expect(")");
        }
        return made;
    }

    Expression array() {
        Expression made{.is = Is::array, .columns = 1};
        if (!can_go_on()) {
            return made;
        }
        do {
            made.columns = 0;
            do {
                made.parts.push_back(operand());
                ++made.columns;
            } while (!has_failed_ && take(";"));
        } while (!has_failed_ && take("|"));
        expect("}");
        has_failed_ = has_failed_ || std::ssize(made.parts) % made.columns != 0;
        return made;
    }

    std::string_view rest_;
    int steps_ = 0;
    bool has_failed_ = false;
};
// NOLINTEND(misc-no-recursion)

} // namespace

std::optional<Expression> parse_formula(std::string_view formula) {
    const bool is_array = formula.starts_with("{=") && formula.ends_with('}');
    return is_formula(formula)
               ? FormulaParser(is_array ? formula.substr(2, formula.size() - 3) : formula.substr(1))
                     .whole()
               : std::nullopt;
}

const sheet::Function* our_function(const Expression& call) {
    return call.is == Expression::Is::call
               ? sheet::catalog().find(call.name.substr(call.name.rfind('.') + 1))
               : nullptr;
}

std::optional<double> number_in(const Cell& cell) {
    if (const auto* figure = std::get_if<double>(&cell)) {
        return *figure;
    }
    const std::string text = cell_text(cell);
    const std::string_view digits = trim(text);
    const std::optional<Number> read = digits.empty() ? scan_number("0") : scan_number(digits);
    return read ? std::optional(read->size.value() * (read->negative ? -1 : 1)) : std::nullopt;
}

} // namespace starwright::workbook
