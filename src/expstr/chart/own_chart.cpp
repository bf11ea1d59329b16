#include "expstr/chart/own_chart.hpp"

#include "base/number.hpp"
#include "expstr/chart/rows.hpp"
#include "expstr/chart/typed_stat.hpp"
#include "input/number.hpp"
#include "messages/chart_rule.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

namespace starwright::expstr {
namespace {

/// AutoCorrect turns a typed hyphen into a dash.
std::string lower_with_hyphens(std::string_view typed) {
    std::string plain = lower_case(typed);
    if (!is_plain(plain)) {
        for (const std::string_view sign : {"–", "—", "−"}) {
            boost::replace_all(plain, sign, "-");
        }
        boost::replace_all(plain, "×", "x");
    }
    return plain;
}

std::pair<std::int64_t, std::int64_t> own_range(const input::Setting& setting, std::int64_t first) {
    const std::string plain =
        boost::replace_first_copy(lower_with_hyphens(setting.subject), "to", "-");
    const std::vector<std::string_view> ends = split(plain, "-");
    const std::optional<std::int64_t> low = scan_digits(trim(ends.front()));
    const std::optional<std::int64_t> high = scan_digits(trim(ends.back()));
    if (ends.size() > 2 || !low || !high || *low < first || *low > *high ||
        *high > input::largest_number) {
        throw Fault(msg::chart_rule::bad_row_range, setting.label, first, input::largest_number);
    }
    return {*low, *high};
}

std::array<int, TurnMode::count> own_columns(const input::Setting& setting,
                                             std::span<const std::string_view> typed) {
    std::array<int, TurnMode::count> columns{};
    columns.fill(dash);
    const bool rest_are_dashes = typed.back() == "0" || typed.back() == "-";
    if (typed.size() > columns.size() || (typed.size() < columns.size() && !rest_are_dashes)) {
        throw Fault(msg::chart_rule::wrong_column_count.for_count(std::ssize(typed)), setting.label,
                    std::ssize(typed));
    }
    std::optional<std::int64_t> left; // the last number so far
    for (std::size_t i = 0; i < typed.size(); ++i) {
        const std::optional<std::int64_t> needed = scan_digits(typed[i]);
        if (typed[i] == "x" && !left) {
            columns.at(i) = out_of_reach;
        } else if (needed && *needed <= left.value_or(2 * input::largest_number)) {
            columns.at(i) = static_cast<int>(*needed);
            left = needed;
        } else if (typed[i] != "-" || left != 0) {
            throw Fault(msg::chart_rule::bad_column, setting.label, typed[i], TurnMode{i}.name());
        }
    }
    return columns;
}

Row own_row(const input::Setting& setting, const PrintedRows& printed) {
    const auto [low, high] = own_range(setting, printed.first_figure());
    const std::string plain = lower_with_hyphens(setting.value);
    std::vector<std::string_view> typed = split_words(plain, " \t\n|");
    for (std::string_view& word : typed) {
        word = trim(word, ",");
    }
    // "1 1/2" is one Move Cost, as no column is a fraction.
    if (typed.size() > 2 && has_any(typed[2], "/")) {
        typed[1] = {typed[1].data(), typed[2].data() + typed[2].size()};
        typed.erase(typed.begin() + 2);
    }
    Stats stats;
    try {
        for (std::size_t i = 0; i < 2 && typed.size() > 1; ++i) {
            stats = stats.over(read_stat(all_stats.at(i), typed[i]));
        }
    } catch (const Fault& fault) {
        throw Fault(msg::chart_rule::bad_row_stat, setting.label, fault.reason());
    }
    if (!stats.size_class || !stats.move_cost) {
        throw Fault(msg::chart_rule::row_too_short, setting.label, setting.value);
    }
    return {low, high, *stats.size_class, *stats.move_cost,
            typed.size() == 2 ? printed.holding(low).impulse
                              : own_columns(setting, std::span(typed).subspan(2))};
}

std::optional<int> own_shift(std::string_view typed) {
    constexpr std::int64_t farthest = 100;
    const std::optional<std::int64_t> rows = scan_digits(trim(typed, " +-"));
    const bool lower = typed.starts_with('+');
    if (!rows || *rows > farthest || !(*rows == 0 || lower || typed.starts_with('-'))) {
        return std::nullopt;
    }
    return static_cast<int>(lower ? -*rows : *rows);
}

std::optional<int> own_multiplier(std::string_view typed) {
    const std::optional<Number> number = scan_number(trim(typed, " x*"));
    if (!number || number->negative || number->size.rounded(Rounding::up) > 10) {
        return std::nullopt;
    }
    const Decimal millionths = number->size.times_tenths(10 * Tech::one);
    const auto whole = static_cast<int>(millionths.rounded(Rounding::down));
    return millionths.is_whole() && whole >= Tech::one / 100 ? std::optional(whole) : std::nullopt;
}

Tech own_tech(const input::Setting& setting) {
    constexpr std::size_t longest_name = 20;
    if (character_count(setting.subject) > longest_name || name_key(setting.subject).empty() ||
        scan_number(setting.subject)) {
        throw Fault(msg::chart_rule::bad_tech_name, setting.label, longest_name);
    }
    constexpr std::string_view shift = "shift";
    const std::string plain = lower_with_hyphens(setting.value);
    const std::string_view value = plain;
    if (value.starts_with(shift) || value.starts_with('-')) {
        if (const auto rows = own_shift(trim(value.substr(value[0] == '-' ? 0 : shift.size())))) {
            return {setting.subject, Chart::tng, Tech::one, *rows};
        }
        throw Fault(msg::chart_rule::bad_shift, setting.label, setting.value);
    }
    if (const std::optional<int> millionths = own_multiplier(value)) {
        return {setting.subject, Chart::non_tng, *millionths, 0};
    }
    throw Fault(msg::chart_rule::bad_multiplier, setting.label, setting.value);
}

} // namespace

void add_own_row(const input::Setting& setting, Rules& rules) {
    const auto chart = setting.key == input::Key::tng_row ? Chart::tng : Chart::non_tng;
    const Row row = own_row(setting, PrintedRows(chart, rules));
    std::vector<Row>& rows = rules.rows_of(chart);
    const auto next = std::ranges::lower_bound(rows, row.low, {}, &Row::high);
    if (next != rows.end() && next->low <= row.high) {
        if (*next == row) {
            return;
        }
        throw Fault(msg::chart_rule::rows_overlap, setting.label, next->label());
    }
    if (rows.size() == most_own_rows) {
        throw Fault(msg::chart_rule::too_many_rows, setting.label, most_own_rows);
    }
    rows.insert(next, row);
}

void add_tech_level(const input::Setting& setting, Rules& rules, input::Agreement& agreement) {
    Tech level = own_tech(setting);
    if (rules.own_techs.empty()) {
        rules.own_techs.assign(techs.begin(), techs.end());
    }
    const Tech* known = find_tech(level.name, rules.own_techs);
    if (known != nullptr) {
        level.name = known->name;
    }
    input::Setting as_listed = setting; // so that "2X" and "2Xs" must agree
    as_listed.subject = level.name;
    agreement.check(as_listed, cat(level.millionths, " ", level.shift));
    if (known == nullptr) {
        if (rules.own_techs.size() == most_tech_levels) {
            throw Fault(msg::chart_rule::too_many_techs, setting.label, most_tech_levels);
        }
        rules.own_techs.push_back(std::move(level));
    } else if (known->chart == level.chart) {
        rules.own_techs.at(static_cast<std::size_t>(known - rules.own_techs.data())) = level;
    } else {
        throw Fault(known->chart == Chart::tng ? msg::chart_rule::multiplier_for_tng
                                               : msg::chart_rule::shift_for_non_tng,
                    setting.label, known->name);
    }
}

std::string column_text(int needed) {
    if (needed == out_of_reach) {
        return "x";
    }
    return needed == dash ? "-" : cat(needed);
}

RowSetting setting_of(const Row& row, Chart chart) {
    std::string value = cat(row.size_class, " ", row.move_cost.text());
    for (const int needed : row.impulse) {
        value += cat(" ", column_text(needed));
    }
    return {cat(chart == Chart::tng ? "tng row " : "row ", row.label()), value};
}

} // namespace starwright::expstr
