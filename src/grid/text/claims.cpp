#include "grid/text/claims.hpp"

#include "base/join.hpp"
#include "base/text.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <array>
#include <set>

namespace starwright::grid {
namespace {

constexpr std::string_view no_figure = "none";
constexpr std::string_view unclear = "?";
constexpr std::array<std::string_view, 7> stat_names{"Movement", "Regen",        "Energy", "Thrust",
                                                     "Drag",     "Compartments", "Width"};

std::optional<Stat> find_stat(std::string_view word) {
    if (word == "move") {
        return Stat::movement;
    }
    for (std::size_t i = 0; i < stat_names.size(); ++i) {
        if (word == lower_case(stat_names.at(i))) {
            return static_cast<Stat>(i);
        }
    }
    return std::nullopt;
}

/// "1,200", "07" and "7.0" are whole numbers. "7.69" stays as it is, and so never holds.
std::string plain_figure(std::string figure) {
    std::size_t mark = figure.find_first_of(".,");
    while (mark != std::string::npos &&
           std::min(figure.find_first_of(".,", mark + 1), figure.size()) == mark + 4 &&
           figure[mark] == ',') {
        figure.erase(mark, 1);
        mark = figure.find_first_of(".,", mark);
    }
    if (mark != std::string::npos && figure.find_first_not_of('0', mark + 1) == std::string::npos) {
        figure.resize(mark);
    }
    while (figure.size() > 1 && figure[0] == '0' && is_digit(figure[1])) {
        figure.erase(0, 1);
    }
    return figure;
}

bool is_figure(std::string_view token) {
    return token == no_figure || token == unclear || is_digit(token.front());
}

std::string_view take_figure(std::string_view& text) {
    std::size_t end = 0;
    const auto digit_at = [&](std::size_t at) { return at < text.size() && is_digit(text[at]); };
    while (digit_at(end) || (has_any(text.substr(end, 1), ".,") && digit_at(end + 1))) {
        ++end;
    }
    const std::string_view figure = text.substr(0, end);
    text.remove_prefix(end);
    return figure;
}

/// A figure, or the result of a sum such as "100/9 = 11". For "4/8", it is `unclear`.
std::string take_sum(std::string_view& text) {
    constexpr std::size_t longest_figure = 30;
    std::string_view figure = take_figure(text);
    for (;;) {
        const std::size_t next = text.find_first_not_of(" +/*x=()");
        if (next == std::string_view::npos || !is_digit(text[next]) ||
            !has_any(text.substr(0, next), "+/*x=") || text.substr(0, next).starts_with(" (")) {
            return figure.empty() ? cat(unclear)
                                  : plain_figure(cat(figure.substr(0, longest_figure)));
        }
        const bool is_result = has_any(text.substr(0, next), "=");
        text.remove_prefix(next);
        figure = take_figure(text);
        figure = is_result ? figure : "";
    }
}

using Clause = std::vector<std::string>;

/// The words and figures of the line, in clauses that end at a comma, semicolon, | or /.
std::vector<Clause> clauses_of(std::string_view line) {
    std::string lower = lower_case(line);
    boost::replace_all(lower, "n/a", no_figure);
    boost::replace_all(lower, "×", "x");
    boost::replace_all(lower, "÷", "/");
    std::vector<Clause> clauses(1);
    for (std::string_view text = lower; !text.empty();) {
        if (is_digit(text.front())) {
            clauses.back().push_back(take_sum(text));
            continue;
        }
        const std::string_view word =
            text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
        if (has_any(text.substr(0, 1), ",;|/") && !clauses.back().empty()) {
            clauses.emplace_back();
        } else if (!word.empty() && word != "is" && word != "of" && word != "points") {
            clauses.back().emplace_back(word);
        }
        text.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    return clauses;
}

} // namespace

std::string_view stat_name(Stat stat) {
    return stat_names.at(static_cast<std::size_t>(stat));
}

std::optional<std::int64_t> stat_value(Stat stat, const Stats& stats) {
    switch (stat) {
    case Stat::movement:
        return stats.movement;
    case Stat::regen:
        return stats.regen;
    case Stat::energy:
        return stats.energy;
    case Stat::thrust:
        return stats.counts.thrust;
    case Stat::drag:
        return stats.drag;
    case Stat::compartments:
        return stats.counts.compartments;
    case Stat::width:
        break;
    }
    return stats.counts.width;
}

std::string figure_text(std::optional<std::int64_t> figure) {
    return figure ? cat(*figure) : cat(no_figure);
}

std::vector<Claim> read_claims(std::string_view line) {
    std::vector<Claim> claims;
    for (const Clause& clause : clauses_of(line)) {
        // Each figure goes with one word next to it: "Movement 7" or "7 Movement".
        for (std::size_t i = 1; i < clause.size(); ++i) {
            const bool figure_first = is_figure(clause[i - 1]);
            if (figure_first == is_figure(clause[i])) {
                continue;
            }
            const std::optional<Stat> stat = find_stat(clause[figure_first ? i : i - 1]);
            const std::string& figure = clause[figure_first ? i - 1 : i];
            if (stat && figure != unclear) {
                claims.push_back({*stat, figure});
            }
            ++i;
        }
    }
    return claims;
}

ClaimCheck check_claims(const std::vector<Claim>& claims, const Stats& stats) {
    ClaimCheck check;
    std::set<std::pair<Stat, std::string_view>> seen;
    for (const Claim& claim : claims) {
        if (seen.emplace(claim.stat, claim.figure).second) {
            (claim.holds(stats) ? check.right : check.wrong).push_back(claim);
        }
    }
    return check;
}

std::string write_claims(const Stats& stats) {
    std::vector<std::string> claims;
    for (const Stat stat : {Stat::movement, Stat::regen, Stat::energy, Stat::thrust, Stat::drag}) {
        claims.push_back(cat(stat_name(stat), " ", figure_text(stat_value(stat, stats))));
    }
    return join(claims, ", ");
}

} // namespace starwright::grid
