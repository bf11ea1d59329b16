#include "grid/text/claim_figure.hpp"

#include "base/join.hpp"
#include "base/number.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

constexpr std::size_t longest_working = 30; // tokens
constexpr std::size_t longest_figure = 30;  // characters

std::optional<std::int64_t> whole_number(const Token& token) {
    const std::optional<Number> number = token.is_figure() ? scan_number(token.text) : std::nullopt;
    return number ? number->whole() : std::nullopt;
}

/// In "15 / 1 Regen" and "11 / 2 guns", the second number belongs to the word after it.
bool starts_another(const Tokens& tokens, std::size_t at) {
    const Token& next = tokens[at + 1];
    const bool has_its_own = tokens[at + 2].is_figure() || tokens[at + 2].is_mark(":=");
    return (next.is_label() || (next.is_plain() && (tokens[at].spaced || next.use.part))) &&
           !has_its_own;
}

/// Where the result stands in "100 thrust / 9 drag = 11" or "Thrust / Drag = 11".
std::optional<std::size_t> result_of_working(const Tokens& tokens, std::size_t start) {
    const bool in_words = tokens[start].is_label() || tokens[start].is_mark("(");
    bool has_operator = false;
    int brackets = 0;
    std::optional<std::size_t> result;
    for (std::size_t at = start; at < start + longest_working && !tokens[at].is_end(); ++at) {
        const Token& token = tokens[at];
        const Token& next = tokens[at + 1];
        brackets += (token.is_mark("(") ? 1 : 0) - (token.is_mark(")") ? 1 : 0);
        const bool is_operator = token.is_mark("+*/");
        if (brackets > 0) {
            has_operator = has_operator || (is_operator && tokens[start].is_mark("("));
            continue;
        }
        const bool starts_a_claim = (token.is_label() && !tokens[at - 1].is_figure()) ||
                                    (is_operator && !next.is_figure() && !next.is_mark("("));
        if (brackets < 0 || token.is_mark(".,;:|!?-") ||
            (starts_a_claim && (!in_words || result))) {
            break;
        }
        has_operator = has_operator || is_operator;
        if (has_operator && token.is_mark("=>") && next.is_figure()) {
            result = at + 1;
        }
    }
    return result;
}

/// "11.1, rounded down to 11", "16 (capped at 15)" and "11 -> 9" end on the figure that is meant.
std::size_t last_word_on(const Tokens& tokens, std::size_t number) {
    const bool whole = whole_number(tokens[number]).has_value();
    bool corrected = !whole;
    for (std::size_t at = number + 1; at < number + 8 && !tokens[at].is_label(); ++at) {
        const Token& token = tokens[at];
        if (token.is_figure()) {
            return corrected && whole_number(token) && !starts_another(tokens, at) ? at : number;
        }
        const bool corrects = token.is_one_of(" capped rounded rounds rounding limited ");
        corrected = corrected || corrects || (token.is_mark(">") && at == number + 1);
        if (token.is_mark(".;|") || (token.is_plain() && !token.use.link && !corrects)) {
            break;
        }
    }
    return number;
}

/// "6+3" and "2x50" are worked out. "4/8" may be what is left, a limit, or a division.
std::optional<StatedFigure> two_numbers(const Tokens& tokens, std::size_t at, Stat stat) {
    const Token& sign = tokens[at + 1];
    const std::optional<std::int64_t> one = whole_number(tokens[at]);
    const std::optional<std::int64_t> other = whole_number(tokens[at + 2]);
    constexpr std::int64_t largest = 1'000'000'000;
    if (!sign.is_mark("+*/") || !one || !other || std::max(*one, *other) > largest ||
        (!sign.is_mark("*") && starts_another(tokens, at + 2))) {
        return std::nullopt;
    }
    Claim claim{stat, cat(*one, sign.is_mark("*") ? "x" : sign.text, *other)};
    if (sign.is_mark("/")) {
        claim.readings = {*one, *other};
        if (stat == Stat::movement && *other != 0) {
            claim.readings.emplace_back(*one / *other);
        }
    } else {
        claim.readings = {sign.is_mark("+") ? *one + *other : *one * *other};
    }
    return StatedFigure{std::move(claim), at, at + 3};
}

} // namespace

Claim claim_of_number(Stat stat, const Token& number, bool negative) {
    if (const std::optional<std::int64_t> whole = whole_number(number)) {
        const std::int64_t figure = negative ? -*whole : *whole;
        return {stat, figure_text(figure), {figure}};
    }
    return {stat, cat(negative ? "-" : "", first_characters(number.text, longest_figure))};
}

bool has_minus(const Tokens& tokens, std::size_t at) {
    return tokens[at - 1].is_mark("-") && !tokens[at].spaced &&
           (tokens[at - 1].spaced || tokens[at - 2].is_mark(":=(|/,"));
}

std::optional<StatedFigure> figure_at(const Tokens& tokens, std::size_t at, Stat stat) {
    if (tokens[at].is_one_of(" none nil ")) {
        return StatedFigure{{stat, figure_text(std::nullopt), {std::nullopt, 0}}, at, at + 1};
    }
    const bool may_be_working = tokens[at].is_figure() || tokens[at - 1].is_mark(":=");
    const std::optional<std::size_t> result =
        may_be_working ? result_of_working(tokens, at) : std::nullopt;
    if (!result && !tokens[at].is_figure()) {
        return std::nullopt;
    }
    if (!result) {
        if (std::optional<StatedFigure> two = two_numbers(tokens, at, stat)) {
            return tokens[two->end].is_mark("+*") ? std::nullopt : two;
        }
        if (tokens[at + 1].is_mark("/") && tokens[at + 2].is_mark("(")) {
            return std::nullopt; // a working with no result
        }
    }
    const std::size_t number = last_word_on(tokens, result.value_or(at));
    return StatedFigure{claim_of_number(stat, tokens[number], has_minus(tokens, number)), at,
                        number + 1};
}

} // namespace starwright::grid
