#include "sheet/yard/tables.hpp"

#include "base/input_error.hpp"
#include "base/join.hpp"
#include "base/text.hpp"
#include "expstr/chart.hpp"
#include "expstr/refit.hpp"
#include "sheet/fit_input.hpp"
#include "sheet/number.hpp"
#include "words/fit.hpp"
#include "words/phrase.hpp"
#include "words/ssd.hpp"
#include "words/stats.hpp"

#include <algorithm>
#include <numeric>

namespace starwright::sheet {
namespace {

using expstr::Stat;

/// Users' formulas rely on this order, so a new column goes at the end.
constexpr auto yard_columns = std::to_array<std::string_view>({
    "ship",
    "based_on",
    "empire",
    "class",
    "year",
    "tech",
    "bpv",
    "notes",
    "expstr",
    "size_class",
    "move_cost",
    "turn_mode",
    "headroom",
    "chart_says",
    "standing",
    "brief",
    "remark",
    "bad_rows",
    "doubtful_rows",
    "expstr_changed",
    "size_class_changed",
    "move_cost_changed",
    "turn_mode_changed",
    "impulse",
    "printed_size_class",
    "printed_move_cost",
    "printed_turn_mode",
    "place",
});

Cell number_or_blank(std::optional<std::int64_t> figure) {
    return figure ? Cell(number(*figure)) : Cell();
}

Cell strength_cell(const Vessel& ship) {
    return ship.figures ? Cell(number(ship.figures->strength)) : Cell();
}

/// The chart's stats, where the ship plays with others.
expstr::Stats overruled(const Vessel& ship) {
    expstr::Stats differing;
    for (const Stat stat : expstr::all_stats) {
        if (ship.figures && ship.figures->chart.only(stat) != ship.stats().only(stat)) {
            differing = differing.over(ship.figures->chart.only(stat));
        }
    }
    return differing;
}

struct ShipReport {
    std::string_view standing;
    words::Remark remark;
};

ShipReport target_report(const Vessel& ship, const Figures& figures, const expstr::Rules& rules) {
    const expstr::Hull hull{Decimal(figures.strength), figures.impulse, figures.hwarp};
    const auto refit = expstr::refit(hull, ship.target, figures.tech, rules);
    if (!refit) {
        return {"aiming", words::target_out_of_reach(words::no_refit(
                              ship.target, figures.tech,
                              expstr::alternatives(hull, ship.target, figures.tech, rules)))};
    }
    const expstr::Stats by_hand = overruled(ship);
    const bool is_hidden = std::ranges::any_of(
        expstr::all_stats, [&](Stat stat) { return ship.target.has(stat) && by_hand.has(stat); });
    const bool is_met = refit->impulse == 0 && refit->others == 0 && !is_hidden;
    return {is_met ? "fine" : "aiming", words::target_advice(*refit, is_hidden)};
}

ShipReport report_on(const Vessel& ship, const expstr::Rules& rules) {
    if (!ship.faults.empty()) {
        std::vector<std::string> sentences;
        for (std::size_t i = 0; i < std::min<std::size_t>(ship.faults.size(), 3); ++i) {
            sentences.push_back(ship.faults[i].remark.sentence);
        }
        return {"bad", {ship.faults.front().remark.brief, words::paragraph(sentences)}};
    }
    if (!ship.figures) {
        return {"empty", words::no_boxes_yet()};
    }
    const Figures& figures = *ship.figures;
    ShipReport report =
        ship.target.is_empty() ? ShipReport{"fine", {}} : target_report(ship, figures, rules);
    const auto warn = [&report](const words::Remark& warning) {
        report = {"doubtful",
                  {report.standing == "aiming" ? report.remark.brief : warning.brief,
                   words::paragraph({warning.sentence, report.remark.sentence})}};
    };
    if (!ship.stats().turn_mode) {
        warn(words::chart_gives_none(figures.strength, figures.impulse, figures.hwarp, figures.tech,
                                     rules));
    }
    if (std::ranges::any_of(ship.fittings, [](const Fitting& one) {
            return one.system.doubt != expstr::Doubt::none;
        })) {
        warn(words::doubtful_systems(ship.ssd()));
    }
    return report;
}

/// " 12 40 ", counting from 1, for a conditional format to look its row up in.
template <typename Marks, typename Wanted>
std::string marked_rows(const Marks& marks, Wanted wanted) {
    std::string rows;
    for (const auto& mark : marks) {
        if (wanted(mark)) {
            rows += cat(rows.empty() ? " " : "", mark.row + 1, " ");
        }
    }
    return rows;
}

std::vector<Cell> yard_row(const Vessel& ship, const Yard& yard, const expstr::Rules& rules) {
    const std::optional<Figures>& figures = ship.figures;
    const expstr::Stats stats = ship.stats();
    const ShipReport report = report_on(ship, rules);
    std::vector<Cell> cells{
        ship.name(),
        ship.fields[Field::based_on],
        ship.fields[Field::empire],
        ship.fields[Field::ship_class],
        number_or_text(ship.fields[Field::year]),
        figures ? figures->tech.name : ship.fields[Field::tech],
        number_or_text(ship.fields[Field::bpv]),
        ship.fields[Field::notes],
        strength_cell(ship),
        stat_cell(stats, Stat::size_class),
        stat_cell(stats, Stat::move_cost),
        stat_cell(stats, Stat::turn_mode),
        number_or_blank(figures ? figures->headroom : std::nullopt),
        words::listed_stats(overruled(ship)),
        std::string(report.standing),
        report.remark.brief,
        report.remark.sentence,
        marked_rows(ship.faults, [](const RowFault& /*fault*/) { return true; }),
        marked_rows(ship.fittings,
                    [](const Fitting& one) { return one.system.doubt != expstr::Doubt::none; })};
    const Vessel& base = ship.base && figures ? yard.ships[*ship.base] : ship;
    cells.emplace_back(strength_cell(base) == strength_cell(ship) ? 0.0 : 1.0);
    for (const Stat stat : expstr::all_stats) {
        cells.emplace_back(base.stats().only(stat) == stats.only(stat) ? 0.0 : 1.0);
    }
    cells.push_back(
        figures ? number(expstr::turning_boxes(figures->impulse, figures->hwarp, figures->tech))
                : Cell());
    for (const Stat stat : expstr::all_stats) {
        cells.push_back(figures ? stat_cell(ship.printed, stat) : Cell());
    }
    return cells;
}

/// Numbers, then texts, then blanks. Turn Modes go from the best.
std::tuple<int, double, std::string> sort_key(const Cell& cell, std::string_view column,
                                              const Vessel& ship) {
    const std::optional<expstr::TurnMode> mode = ship.stats().turn_mode;
    if (column == "turn_mode" && mode) {
        return {0, static_cast<double>(mode->column), ""};
    }
    if (const std::optional<double> points = ship.points(); column == "bpv" && points) {
        return {0, *points, ""};
    }
    if (const auto* value = std::get_if<double>(&cell)) {
        return {0, *value, ""};
    }
    return {is_blank(cell) ? 2 : 1, 0, lower_case(cell_text(cell))};
}

void add_places(std::vector<std::vector<Cell>>& rows, const Yard& yard, std::string_view order) {
    std::vector<std::size_t> sorted(rows.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    if (!order.empty()) {
        const std::string key = name_key(order);
        std::size_t column = 0;
        while (column + 1 < yard_columns.size() && name_key(yard_columns.at(column)) != key) {
            ++column;
        }
        if (column + 1 == yard_columns.size()) {
            throw InputError(words::bad_order(order));
        }
        std::vector<std::tuple<int, double, std::string>> keys;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            keys.push_back(sort_key(rows[i][column], yard_columns.at(column), yard.ships[i]));
        }
        std::ranges::stable_sort(sorted,
                                 [&](std::size_t a, std::size_t b) { return keys[a] < keys[b]; });
    }
    for (std::size_t place = 0; place < sorted.size(); ++place) {
        rows[sorted[place]].emplace_back(static_cast<double>(place + 1));
    }
}

using ComparedRow = std::pair<std::string, Cell>;

std::vector<ComparedRow> compared_figures(const Vessel& ship) {
    std::vector<ComparedRow> rows;
    for (const Field field :
         {Field::empire, Field::ship_class, Field::year, Field::tech, Field::bpv}) {
        const bool is_tech = field == Field::tech && ship.figures;
        rows.emplace_back(label_of(field),
                          is_tech ? ship.figures->tech.name : number_or_text(ship.fields[field]));
    }
    rows.emplace_back(words::strength_label(), strength_cell(ship));
    for (const Stat stat : expstr::all_stats) {
        rows.emplace_back(words::stat_name(stat), stat_cell(ship.stats(), stat));
    }
    rows.emplace_back(words::headroom_label(),
                      number_or_blank(ship.figures ? ship.figures->headroom : std::nullopt));
    return rows;
}

Cell difference(const Cell& value, const Cell& first) {
    const auto* mine = std::get_if<double>(&value);
    const auto* theirs = std::get_if<double>(&first);
    if (value == first) {
        return {};
    }
    return mine != nullptr && theirs != nullptr ? Cell(*mine - *theirs) : Cell("≠");
}

/// `systems` are named by their row in the shipyard.
std::vector<ComparedRow> compared_rows(const Vessel& ship,
                                       const std::map<int, std::string>& systems) {
    std::vector<ComparedRow> rows = compared_figures(ship);
    for (const auto& [row, name] : systems) {
        const auto found = std::ranges::lower_bound(ship.fittings, row, {}, &Fitting::row);
        const bool has_it = found != ship.fittings.end() && found->row == row;
        const bool is_text = has_it && found->system.boxes == 0 && !found->text.empty();
        rows.emplace_back(name,
                          is_text ? Cell(found->text) : number(has_it ? found->system.boxes : 0));
    }
    return rows;
}

} // namespace

Table yard_table(const Yard& yard, int columns, const expstr::Rules& rules,
                 std::string_view order) {
    std::vector<std::vector<Cell>> rows;
    rows.reserve(yard.ships.size());
    for (const Vessel& ship : yard.ships) {
        rows.push_back(yard_row(ship, yard, rules));
    }
    add_places(rows, yard, order);
    Table table = result_table(columns + 1, std::ssize(yard_columns));
    for (std::size_t i = 0; i < yard_columns.size(); ++i) {
        table.set(0, static_cast<int>(i), std::string(yard_columns.at(i)));
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
        table.set_row(yard.ships[i].column, std::move(rows[i]));
    }
    return table;
}

std::vector<FleetLine> read_fleet(const Yard& yard, const Table& list) {
    if (list.columns() > 2) {
        throw InputError(words::fleet_too_wide(list.columns()));
    }
    std::vector<FleetLine> lines;
    for (const int row : list.filled_rows()) {
        const std::string name(
            is_blank_or_zero(list.at(row, 0)) ? "" : trim(cell_text(list.at(row, 0))));
        const std::string typed(list.columns() > 1 ? trim(cell_text(list.at(row, 1))) : "");
        const std::optional<std::int64_t> quantity =
            typed.empty() ? 1 : plain_whole(trim(typed, " x"));
        if (name.empty() && (typed.empty() || quantity == 0)) {
            continue;
        }
        FleetLine& line = lines.emplace_back(FleetLine{row, nullptr, quantity.value_or(0), ""});
        try {
            if (name.empty() || !quantity) {
                throw InputError(name.empty() ? words::quantity_without_ship(typed)
                                              : words::bad_quantity(name, typed));
            }
            line.ship = &yard.working_ship(name);
        } catch (const InputError& error) {
            line.fault = error.worded();
        }
    }
    return lines;
}

Table fleet_table(const Yard& yard, const Table& list) {
    constexpr int remark_column = 10;
    Table table = result_table(list.rows(), remark_column + 1);
    for (const FleetLine& line : read_fleet(yard, list)) {
        if (line.ship == nullptr) {
            table.set(line.row, remark_column - 1, "bad");
            table.set(line.row, remark_column, line.fault);
            continue;
        }
        const Vessel& ship = *line.ship;
        const std::optional<double> points = ship.points();
        const std::string warning =
            words::paragraph({points ? "" : words::ship_without_points(ship.fields[Field::bpv]),
                              words::doubts(ship.ssd())});
        table.set_row(line.row,
                      {ship.fields[Field::ship_class], number_or_text(ship.fields[Field::year]),
                       strength_cell(ship), stat_cell(ship.stats(), Stat::size_class),
                       stat_cell(ship.stats(), Stat::move_cost),
                       stat_cell(ship.stats(), Stat::turn_mode), number(line.quantity),
                       number_or_text(ship.fields[Field::bpv]),
                       points ? Cell(*points * number(line.quantity)) : Cell(),
                       warning.empty() ? "fine" : "doubtful", warning});
    }
    return table;
}

Table comparison_table(const Yard& yard, const Table& names) {
    constexpr int most_compared = 20;
    const std::int64_t count = std::int64_t{names.rows()} * names.columns();
    if (count > most_compared) {
        throw InputError(words::too_many_to_compare(most_compared));
    }
    std::map<int, const Vessel*> ships;
    std::map<int, std::string> faults;
    std::map<int, std::string> systems; // by their row in the shipyard
    for (const auto& [row, column, cell] : names.entries()) {
        const int place = row * names.columns() + column;
        try {
            if (!is_blank_or_zero(cell)) {
                const Vessel& ship = yard.working_ship(trim(cell_text(cell)));
                ships[place] = &ship;
                for (const Fitting& fitting : ship.fittings) {
                    systems[fitting.row] = fitting.system.name;
                }
            }
        } catch (const InputError& error) {
            faults[place] = error.worded();
        }
    }
    const std::vector<ComparedRow> first =
        compared_rows(ships.empty() ? Vessel() : *ships.begin()->second, systems);
    Table table = result_table(std::ssize(first) + 1, 1 + 2 * count);
    for (const auto& [place, fault] : faults) {
        table.set(0, 1 + 2 * place, fault);
    }
    for (std::size_t i = 0; i < first.size(); ++i) {
        table.set(static_cast<int>(i) + 1, 0, first[i].first);
    }
    for (const auto& [place, ship] : ships) {
        const std::vector<ComparedRow> rows = compared_rows(*ship, systems);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            table.set(static_cast<int>(i) + 1, 1 + 2 * place, rows[i].second);
            table.set(static_cast<int>(i) + 1, 2 + 2 * place,
                      difference(rows[i].second, first[i].second));
        }
    }
    return table;
}

} // namespace starwright::sheet
