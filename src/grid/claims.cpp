#include "grid/claims.hpp"

#include "base/phrase.hpp"
#include "base/text.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <array>

namespace starwright::grid {
namespace {

constexpr std::string_view no_figure = "none";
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
    return token == no_figure || is_digit(token.front());
}

using Clause = std::vector<std::string>;

/// The words and figures of the line, in clauses that end at a comma, semicolon, | or /.
std::vector<Clause> clauses_of(std::string_view line) {
    constexpr std::size_t longest_figure = 30;
    std::string text = lower_case(line);
    boost::replace_all(text, "n/a", no_figure);
    std::vector<Clause> clauses(1);
    for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
        end = start + 1;
        if (is_ascii_letter(text[start])) {
            end = std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", end), text.size());
            const std::string word = text.substr(start, end - start);
            if (word != "is" && word != "of" && word != "points") {
                clauses.back().push_back(word);
            }
        } else if (is_digit(text[start])) {
            while (is_digit(text[end]) ||
                   ((text[end] == '.' || text[end] == ',') && is_digit(text[end + 1]))) {
                ++end;
            }
            clauses.back().push_back(
                plain_figure(text.substr(start, std::min(end - start, longest_figure))));
        } else if (has_any(",;|/", {&text[start], 1}) && !clauses.back().empty()) {
            clauses.emplace_back();
        }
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
        return stats.thrust;
    case Stat::drag:
        return stats.counts.drag();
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
        const bool figure_first = !clause.empty() && is_figure(clause.front()); // "7 Movement"
        for (std::size_t i = 1; i < clause.size(); ++i) {
            const std::optional<Stat> stat = find_stat(clause[figure_first ? i : i - 1]);
            const std::string& figure = clause[figure_first ? i - 1 : i];
            if (stat && is_figure(figure)) {
                claims.push_back({*stat, figure});
            }
        }
    }
    return claims;
}

std::string write_claims(const Stats& stats) {
    std::vector<std::string> claims;
    for (const Stat stat : {Stat::movement, Stat::regen, Stat::energy, Stat::thrust, Stat::drag}) {
        claims.push_back(cat(stat_name(stat), " ", figure_text(stat_value(stat, stats))));
    }
    return join(claims, ", ");
}

} // namespace starwright::grid
