#include "sheet/fit_input.hpp"

#include "base/input_error.hpp"
#include "base/number.hpp"
#include "expstr/typed_stat.hpp"
#include "sheet/expstr_input.hpp"
#include "sheet/number.hpp"
#include "sheet/pairs.hpp"
#include "words/chart.hpp"
#include "words/fit.hpp"
#include "words/reason.hpp"
#include "words/stats.hpp"

#include <algorithm>
#include <utility>

namespace starwright::sheet {
namespace {

/// The longest run of words at the start of `text` that names a stat.
std::size_t stat_name_length(std::string_view text) {
    constexpr std::size_t longest = 16;
    for (std::size_t length = std::min(text.size(), longest); length > 0; --length) {
        const bool ends_word = is_ascii_letter(text[length - 1]) &&
                               (length == text.size() || !is_ascii_letter(text[length]));
        if (ends_word && expstr::stat_named(text.substr(0, length))) {
            return length;
        }
    }
    return 0;
}

Table transposed(const Table& table) {
    Table turned(table.columns(), table.rows());
    for (const Table::Entry& entry : table.entries()) {
        turned.set(entry.column, entry.row, entry.cell);
    }
    return turned;
}

std::string text_at(const Table& table, int row, int column) {
    const bool inside = row < table.rows() && column < table.columns();
    return inside ? std::string(trim(cell_text(table.at(row, column)))) : "";
}

std::optional<Decimal> figure_within_limit(std::string_view typed) {
    const std::optional<Number> number = scan_number(typed);
    if (!number || number->negative || number->size.rounded(Rounding::up) > largest_number) {
        return std::nullopt;
    }
    return number->size;
}

constexpr int sample_columns = 5;

expstr::Sample sample_on(const Table& ships, int row, const expstr::Tech& tech) {
    const std::optional<Decimal> strength = figure_within_limit(text_at(ships, row, 0));
    if (!strength) {
        throw InputError(words::bad_sample_strength(text_at(ships, row, 0)));
    }
    expstr::Stats printed;
    int column = 2;
    for (const expstr::Stat stat : expstr::all_stats) {
        printed = printed.over(read_typed_stat(stat, text_at(ships, row, column++)));
    }
    const std::string typed = text_at(ships, row, 1);
    const std::optional<Decimal> impulse =
        typed.empty() && !printed.turn_mode ? Decimal(0) : figure_within_limit(typed);
    if (!impulse || !impulse->is_whole()) {
        throw InputError(words::bad_sample_impulse(typed));
    }
    return {*strength, impulse->rounded(Rounding::down), tech, printed};
}

bool is_empty_sample(const Table& ships, int row) {
    for (int column = 0; column < std::min(ships.columns(), sample_columns); ++column) {
        if (!is_blank_or_zero(ships.at(row, column))) {
            return false;
        }
    }
    return true;
}

bool is_samples_heading(const Table& ships, int row) {
    return !has_digit(text_at(ships, row, 0)) && !has_digit(text_at(ships, row, 1)) &&
           !has_digit(text_at(ships, row, 2));
}

void check_samples_shape(const Table& ships) {
    for (const Table::Entry& entry : ships.entries()) {
        if (is_blank_or_zero(entry.cell)) {
            continue;
        }
        if (ships.columns() < 3) {
            if (ships.rows() == 1 && ships.columns() == 1) {
                throw InputError(words::samples_in_one_cell(cell_text(entry.cell)));
            }
            throw InputError(words::samples_too_narrow(ships.columns()));
        }
        if (entry.column >= sample_columns) {
            throw InputError(
                words::bad_sample(entry.row + 1, words::sample_too_wide(cell_text(entry.cell))));
        }
    }
}

} // namespace

expstr::Stats read_typed_stat(expstr::Stat stat, std::string_view typed) {
    const expstr::TypedStat read = expstr::read_stat(stat, typed);
    if (read.fault) {
        throw InputError(words::bad_stat(*read.fault));
    }
    return read.stats;
}

Cell stat_cell(const expstr::Stats& stats, expstr::Stat stat) {
    if (stat == expstr::Stat::size_class && stats.size_class) {
        return number(*stats.size_class);
    }
    if (stat == expstr::Stat::move_cost && stats.move_cost) {
        return stats.move_cost->value();
    }
    return expstr::stat_text(stats, stat);
}

expstr::Stats read_target(const Table& target) {
    const bool labels_across = target.rows() == 2 && expstr::stat_named(text_at(target, 0, 1));
    expstr::Stats stats;
    for (const Pair& pair :
         read_pairs(labels_across ? transposed(target) : target, {stat_name_length})) {
        if (name_key(pair.name) == "target" && !has_digit(pair.value)) { // a heading
            continue;
        }
        const std::optional<expstr::Stat> stat = expstr::stat_named(pair.name);
        if (!stat || pair.form != Pair::Form::whole) {
            throw InputError(words::bad_target(pair.name));
        }
        // A formula that points to a blank cell gives 0, which only a Size Class can be.
        const bool is_unset = pair.value == "0" && stat != expstr::Stat::size_class;
        const expstr::Stats read = read_typed_stat(*stat, is_unset ? "" : pair.value);
        if (stats.over(read) != read.over(stats)) {
            throw InputError(words::target_given_twice(*stat));
        }
        stats = stats.over(read);
    }
    return stats;
}

std::vector<expstr::Sample> read_samples(const Table& given, const Optional& tech,
                                         const expstr::Rules& rules) {
    // {91;4;3;1;"D"} is a row or a column, as Calc's separators are set.
    const bool is_one_ship = given.columns() == 1 && given.rows() == sample_columns;
    const Table ships = is_one_ship ? transposed(given) : given;
    check_samples_shape(ships);
    const Table levels = tech.table();
    const bool each_its_own = levels.rows() > 1 || levels.columns() > 1;
    if (each_its_own && (levels.rows() != ships.rows() || levels.columns() != 1)) {
        throw InputError(words::techs_of_other_height(ships.rows()));
    }
    const expstr::Tech& for_all = each_its_own ? rules.usual_tech() : read_tech(tech, rules);
    std::vector<expstr::Sample> samples;
    bool is_first = true;
    for (const int row : ships.filled_rows()) {
        if (is_empty_sample(ships, row) ||
            (std::exchange(is_first, false) && is_samples_heading(ships, row))) {
            continue;
        }
        try {
            const bool has_own = each_its_own && !is_blank_or_zero(levels.at(row, 0));
            const expstr::Tech* level =
                has_own ? expstr::find_tech(text_at(levels, row, 0), rules.tech_levels())
                        : &for_all;
            if (level == nullptr) {
                throw InputError(words::bad_tech(text_at(levels, row, 0), rules.tech_levels()));
            }
            samples.push_back(sample_on(ships, row, *level));
        } catch (const InputError& error) {
            throw InputError(words::bad_sample(row + 1, words::reason(error)));
        }
    }
    return samples;
}

std::vector<RowSetting> fitted_settings(std::span<const expstr::Sample> ships,
                                        const expstr::Rules& rules) {
    std::vector<RowSetting> settings;
    for (const expstr::Chart chart : {expstr::Chart::non_tng, expstr::Chart::tng}) {
        const std::vector<expstr::Row> rows = expstr::fit(ships, chart, rules);
        if (rows.size() > most_own_rows || (!rows.empty() && rows.back().high > largest_number)) {
            throw InputError(words::fit_too_long(most_own_rows));
        }
        for (const expstr::Row& row : rows) {
            settings.push_back(setting_of(row, chart));
        }
    }
    return settings;
}

} // namespace starwright::sheet
