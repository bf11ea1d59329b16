#include "expstr/chart/samples.hpp"

#include "base/number.hpp"
#include "expstr/chart/typed_stat.hpp"
#include "input/headings.hpp"
#include "input/number.hpp"
#include "input/pairs.hpp"
#include "messages/chart.hpp"
#include "messages/fit.hpp"

#include <algorithm>
#include <utility>

namespace starwright::expstr {
namespace {

/// The longest run of words at the start of `text` that names a stat.
std::size_t stat_name_length(std::string_view text) {
    constexpr std::size_t longest = 16;
    for (std::size_t length = std::min(text.size(), longest); length > 0; --length) {
        const bool ends_word = is_ascii_letter(text[length - 1]) &&
                               (length == text.size() || !is_ascii_letter(text[length]));
        if (ends_word && stat_named(text.substr(0, length))) {
            return length;
        }
    }
    return 0;
}

std::optional<Decimal> figure_within_limit(std::string_view typed) {
    const std::optional<Number> number = scan_number(typed);
    if (!number || number->negative || number->size.rounded(Rounding::up) > input::largest_number) {
        return std::nullopt;
    }
    return number->size;
}

constexpr int sample_columns = 5;

Sample sample_on(const Table& ships, int row, const Tech& tech) {
    const std::optional<Decimal> strength = figure_within_limit(ships.text_at(row, 0));
    if (!strength) {
        throw Fault(msg::fit::bad_sample_strength, ships.text_at(row, 0));
    }
    Stats printed;
    int column = 2;
    for (const Stat stat : all_stats) {
        printed = printed.over(read_stat(stat, ships.text_at(row, column++)));
    }
    const std::string typed = ships.text_at(row, 1);
    const std::optional<Decimal> impulse =
        typed.empty() && !printed.turn_mode ? Decimal(0) : figure_within_limit(typed);
    if (!impulse || !impulse->is_whole()) {
        throw Fault(msg::fit::bad_sample_impulse, typed);
    }
    return {*strength, impulse->rounded(Rounding::down), tech, printed};
}

/// If a row heads the table, its ships in the usual five columns. Each stays on its own row.
std::optional<Table> by_headings(const Table& given) {
    std::array<std::optional<int>, sample_columns> columns;
    Table ships(given.rows(), sample_columns);
    for (const input::Row row : given.by_row()) {
        if (!columns[0]) {
            columns = {input::column_headed(row, strength_headings),
                       input::column_headed(row, " impulse imp "),
                       input::column_headed(row, stat_headings(Stat::size_class)),
                       input::column_headed(row, stat_headings(Stat::move_cost)),
                       input::column_headed(row, stat_headings(Stat::turn_mode))};
        } else if (!input::is_total(cell_text(row.front().cell))) {
            for (int place = 0; const std::optional<int> column : columns) {
                ships.set(row.front().row, place++,
                          column ? given.at(row.front().row, *column) : Cell());
            }
        }
    }
    // With a heading that is not known, the usual order is the surer guide.
    const bool is_whole =
        std::ranges::count(columns, std::optional<int>()) == 0 || given.columns() != sample_columns;
    return columns[0] && is_whole && (columns[2] || columns[3] || columns[4])
               ? std::optional(std::move(ships))
               : std::nullopt;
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
    return !has_digit(ships.text_at(row, 0)) && !has_digit(ships.text_at(row, 1)) &&
           !has_digit(ships.text_at(row, 2));
}

void check_samples_shape(const Table& ships) {
    for (const Table::Entry& entry : ships.entries()) {
        if (is_blank_or_zero(entry.cell)) {
            continue;
        }
        if (ships.columns() < 3) {
            if (ships.rows() == 1 && ships.columns() == 1) {
                throw Fault(msg::fit::samples_in_one_cell, cell_text(entry.cell));
            }
            throw Fault(msg::fit::samples_too_narrow.for_count(ships.columns()), ships.columns());
        }
        if (entry.column >= sample_columns) {
            throw Fault(msg::fit::bad_sample, entry.row + 1,
                        say(msg::fit::sample_too_wide, cell_text(entry.cell)));
        }
    }
}

} // namespace

Stats read_target(const Table& target) {
    const bool labels_across = target.rows() == 2 && stat_named(target.text_at(0, 1));
    Stats stats;
    for (const input::Pair& pair :
         input::read_pairs(labels_across ? target.transposed() : target, {stat_name_length})) {
        if (name_key(pair.name) == "target" && !has_digit(pair.value)) { // a heading
            continue;
        }
        const std::optional<Stat> stat = stat_named(pair.name);
        if (!stat || pair.form != input::Pair::Form::whole) {
            throw Fault(msg::fit::bad_target, pair.name);
        }
        // A formula that points to a blank cell gives 0, which only a Size Class can be.
        const bool is_unset = pair.value == "0" && stat != Stat::size_class;
        const Stats read = read_stat(*stat, is_unset ? "" : pair.value);
        if (stats.over(read) != read.over(stats)) {
            throw Fault(msg::fit::target_given_twice, stat_name(*stat));
        }
        stats = stats.over(read);
    }
    return stats;
}

std::vector<Sample> read_samples(const Table& given, const Table& levels, const Tech& for_all,
                                 const Rules& rules) {
    // {91;4;3;1;"D"} is a row or a column, as Calc's separators are set.
    const bool is_one_ship = given.columns() == 1 && given.rows() == sample_columns;
    const Table ships = is_one_ship ? given.transposed() : by_headings(given).value_or(given);
    check_samples_shape(ships);
    const bool each_its_own = levels.rows() > 1 || levels.columns() > 1;
    if (each_its_own && (levels.rows() != ships.rows() || levels.columns() != 1)) {
        throw Fault(msg::fit::techs_of_other_height, ships.rows());
    }
    std::vector<Sample> samples;
    bool is_first = true;
    for (const int row : ships.filled_rows()) {
        if (is_empty_sample(ships, row) ||
            (std::exchange(is_first, false) && is_samples_heading(ships, row))) {
            continue;
        }
        try {
            const bool has_own = each_its_own && !is_blank_or_zero(levels.at(row, 0));
            const Tech* level =
                has_own ? find_tech(levels.text_at(row, 0), rules.tech_levels()) : &for_all;
            if (level == nullptr) {
                throw Fault(msg::chart::bad_tech, levels.text_at(row, 0),
                            tech_names(rules.tech_levels()));
            }
            samples.push_back(sample_on(ships, row, *level));
        } catch (const Fault& error) {
            throw Fault(msg::fit::bad_sample, row + 1, error.reason());
        }
    }
    return samples;
}

std::vector<RowSetting> fitted_settings(std::span<const Sample> ships, const Rules& rules) {
    std::vector<RowSetting> settings;
    for (const Chart chart : {Chart::non_tng, Chart::tng}) {
        const std::vector<Row> rows = fit(ships, chart, rules);
        if (rows.size() > most_own_rows ||
            (!rows.empty() && rows.back().high > input::largest_number)) {
            throw Fault(msg::fit::fit_too_long, most_own_rows);
        }
        for (const Row& row : rows) {
            settings.push_back(setting_of(row, chart));
        }
    }
    return settings;
}

} // namespace starwright::expstr
