#include "expstr/chart/typed_stat.hpp"

#include "base/number.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "messages/chart.hpp"

#include <algorithm>
#include <chrono>
#include <utility>
#include <vector>

namespace starwright::expstr {
namespace {

/// The chart's own Move Cost for the largest ship is about half of this.
constexpr std::int64_t largest_move_cost = 30'000;
constexpr std::int64_t finest_denominator = 10'000;

std::optional<Fraction> fraction_within_limits(std::int64_t numerator, std::int64_t denominator) {
    if (numerator < 1 || denominator < 1 || denominator > finest_denominator ||
        numerator > largest_move_cost * denominator) {
        return std::nullopt;
    }
    return Fraction(numerator, denominator);
}

/// Calc's AutoCorrect turns 1/2 into ½ as it is typed.
std::string with_plain_fractions(std::string_view typed) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 14> signs{{{"½", " 1/2"},
                                                                                   {"⅓", " 1/3"},
                                                                                   {"⅔", " 2/3"},
                                                                                   {"¼", " 1/4"},
                                                                                   {"¾", " 3/4"},
                                                                                   {"⅕", " 1/5"},
                                                                                   {"⅙", " 1/6"},
                                                                                   {"⅐", " 1/7"},
                                                                                   {"⅛", " 1/8"},
                                                                                   {"⅜", " 3/8"},
                                                                                   {"⅝", " 5/8"},
                                                                                   {"⅑", " 1/9"},
                                                                                   {"⅒", " 1/10"},
                                                                                   {"⁄", "/"}}};
    std::string plain(typed);
    for (const auto& [sign, text] : signs) {
        if (const std::size_t at = plain.find(sign); at != std::string::npos) {
            plain.replace(at, sign.size(), text);
        }
    }
    return plain;
}

std::optional<Fraction> written_fraction(std::string_view above, std::string_view below) {
    const std::vector<std::string_view> parts = split_words(above, " +-");
    const std::optional<std::int64_t> denominator = scan_digits(trim(below));
    if (parts.empty() || parts.size() > 2 || trim(above).starts_with('-') || !denominator) {
        return std::nullopt;
    }
    const std::optional<std::int64_t> whole = parts.size() == 2 ? scan_digits(parts.front()) : 0;
    const std::optional<std::int64_t> numerator = scan_digits(parts.back());
    if (!whole || !numerator || *whole > largest_move_cost || *denominator > finest_denominator) {
        return std::nullopt;
    }
    return fraction_within_limits(*whole * *denominator + *numerator, *denominator);
}

/// A decimal of two places or more stands for a chart's fraction that rounds or is cut to it.
std::optional<Fraction> decimal_fraction(Decimal number) {
    constexpr std::int64_t finest = 1'000'000'000;
    std::int64_t scale = 1;
    for (; !number.is_whole() && scale < finest; scale *= 10) {
        number = number.times_tenths(100);
    }
    const std::int64_t scaled = number.rounded(Rounding::down);
    const auto near = [&](std::int64_t denominator) {
        const std::int64_t numerator = (scaled * denominator + scale / 2) / scale;
        const std::int64_t over = numerator * scale - scaled * denominator;
        return over < denominator && -2 * over <= denominator
                   ? fraction_within_limits(numerator, denominator)
                   : std::nullopt;
    };
    if (scaled * 20 % scale != 0) {
        for (const std::int64_t denominator : {3, 6, 7, 8, 9, 12, 16}) {
            if (const std::optional<Fraction> found = near(denominator)) {
                return found;
            }
        }
    }
    if (scale <= finest_denominator) {
        return fraction_within_limits(scaled, scale);
    }
    // A fraction that Calc worked out has more places than anyone types.
    for (std::int64_t denominator = 1; scale == finest && denominator <= 1000; ++denominator) {
        if (const std::optional<Fraction> found = near(denominator)) {
            return found;
        }
    }
    return std::nullopt;
}

/// Calc counts days from the end of 1899, and gives a typed fraction the present year. Which of day
/// and month came first depends on the language, so only 1/n is certain.
Fraction fraction_of_date(std::int64_t serial, std::string_view typed) {
    constexpr std::int64_t serial_of_1970 = 25'569;
    const std::chrono::year_month_day date{
        std::chrono::sys_days(std::chrono::days(static_cast<int>(serial - serial_of_1970)))};
    const auto month = static_cast<unsigned>(date.month());
    const auto day = static_cast<unsigned>(date.day());
    const Fraction small(std::min(day, month), std::max(day, month));
    if (day != 1 && month != 1 && day != month) {
        throw Fault(msg::chart::cost_became_date, typed, small.text(),
                    Fraction(small.denominator(), small.numerator()).text());
    }
    return small;
}

Fraction typed_move_cost(std::string_view typed) {
    constexpr std::int64_t first_of_2020 = 43'831;
    constexpr std::int64_t last_of_2099 = 73'050;
    const std::string plain = is_plain(typed) ? std::string(typed) : with_plain_fractions(typed);
    std::optional<Fraction> cost;
    if (const std::size_t slash = plain.find('/'); slash != std::string::npos) {
        cost = written_fraction(plain.substr(0, slash), plain.substr(slash + 1));
    } else if (const std::optional<Number> number = scan_number(plain);
               number && !number->negative) {
        const std::int64_t whole = number->size.rounded(Rounding::down);
        if (number->size.is_whole() && whole >= first_of_2020 && whole <= last_of_2099) {
            return fraction_of_date(whole, typed);
        }
        cost = whole <= largest_move_cost ? decimal_fraction(number->size) : std::nullopt;
    }
    return cost ? *cost : throw Fault(msg::chart::bad_move_cost, typed);
}

int typed_size_class(std::string_view typed) {
    const std::optional<Number> number = scan_number(typed);
    if (!number || number->negative || !number->size.is_whole() ||
        number->size.rounded(Rounding::down) > largest_size_class) {
        throw Fault(msg::chart::bad_size_class, typed, largest_size_class);
    }
    return static_cast<int>(number->size.rounded(Rounding::down));
}

TurnMode typed_turn_mode(std::string_view typed) {
    const auto column = static_cast<std::size_t>(
        std::ranges::find(TurnMode::names, upper_case(typed)) - TurnMode::names.begin());
    return column < TurnMode::count ? TurnMode{column}
                                    : throw Fault(msg::chart::bad_turn_mode, typed);
}

} // namespace

Stats read_stat(Stat stat, std::string_view typed) {
    typed = trim(typed);
    if (typed.empty() || typed == "-" || typed == "–" || typed == "—") {
        return {};
    }
    if (stat == Stat::move_cost) {
        return {.move_cost = typed_move_cost(typed)};
    }
    return stat == Stat::size_class ? Stats{.size_class = typed_size_class(typed)}
                                    : Stats{.turn_mode = typed_turn_mode(typed)};
}

std::string_view stat_headings(Stat stat) {
    constexpr std::array<std::string_view, all_stats.size()> headings{
        " sizeclass sc size ", " movecost movementcost mc move cost ", " turnmode tm mode turn "};
    return headings.at(static_cast<std::size_t>(stat));
}

std::optional<Stat> stat_named(std::string_view label) {
    const std::string key = name_key(label);
    const auto* found = std::ranges::find_if(
        all_stats, [&key](Stat stat) { return is_in(stat_headings(stat), key); });
    return found == all_stats.end() ? std::nullopt : std::optional(*found);
}

std::string stat_text(const Stats& stats, Stat stat) {
    if (stat == Stat::size_class) {
        return stats.size_class ? cat(*stats.size_class) : "";
    }
    if (stat == Stat::move_cost) {
        return stats.move_cost ? stats.move_cost->text() : "";
    }
    return stats.turn_mode ? cat(stats.turn_mode->name()) : "";
}

std::string_view stat_name(Stat stat) {
    return msg::chart::stat_names.at(static_cast<std::size_t>(stat)).text;
}

std::string listed_stats(const Stats& stats) {
    std::vector<std::string> items;
    for (const Stat stat : all_stats) {
        if (stats.has(stat)) {
            items.push_back(
                say(msg::chart::stat_and_value, stat_name(stat), stat_text(stats, stat)));
        }
    }
    return listed(items);
}

Cell stat_cell(const Stats& stats, Stat stat) {
    if (stat == Stat::size_class && stats.size_class) {
        return number(*stats.size_class);
    }
    if (stat == Stat::move_cost && stats.move_cost) {
        return stats.move_cost->value();
    }
    return stat_text(stats, stat);
}

} // namespace starwright::expstr
