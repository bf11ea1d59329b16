#include "sheet/views/yard.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "expstr/chart/chart.hpp"
#include "expstr/chart/refit.hpp"
#include "expstr/chart/typed_stat.hpp"
#include "expstr/yard/fleet_list.hpp"
#include "messages/estimate.hpp"
#include "messages/yard.hpp"
#include "report/ssd_ship.hpp"
#include "sheet/value.hpp"
#include "sheet/views/columns.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace starwright::sheet {
namespace {

using expstr::Stat;

/// The chart's stats, where the ship plays with others.
expstr::Stats overruled(const yard::Ship& ship) {
    expstr::Stats differing;
    for (const Stat stat : expstr::all_stats) {
        if (ship.figures && ship.figures->chart.only(stat) != ship.stats().only(stat)) {
            differing = differing.over(ship.figures->chart.only(stat));
        }
    }
    return differing;
}

struct ShipReport {
    ShipStanding standing;
    yard::Remark remark;
};

ShipReport target_report(const yard::Ship& ship, const yard::Figures& figures,
                         const expstr::Rules& rules) {
    const expstr::Hull hull{Decimal(figures.strength), figures.impulse, figures.hwarp};
    const auto refit = expstr::refit(hull, ship.target, figures.tech, rules);
    if (!refit) {
        return {ShipStanding::aiming,
                yard::Remark{say(msg::yard::out_of_reach_brief),
                             report::no_refit(
                                 ship.target, figures.tech,
                                 expstr::alternatives(hull, ship.target, figures.tech, rules))}};
    }
    const expstr::Stats by_hand = overruled(ship);
    const bool is_hidden = std::ranges::any_of(
        expstr::all_stats, [&](Stat stat) { return ship.target.has(stat) && by_hand.has(stat); });
    const bool is_met = refit->impulse == 0 && refit->others == 0 && !is_hidden;
    return {is_met ? ShipStanding::fine : ShipStanding::aiming,
            report::target_advice(*refit, is_hidden)};
}

ShipReport report_on(const yard::Ship& ship, const expstr::Rules& rules) {
    if (!ship.faults.empty()) {
        std::vector<std::string> sentences;
        for (std::size_t i = 0; i < std::min<std::size_t>(ship.faults.size(), 3); ++i) {
            sentences.push_back(ship.faults[i].remark.sentence);
        }
        return {ShipStanding::bad, {ship.faults.front().remark.brief, paragraph(sentences)}};
    }
    if (!ship.figures) {
        return {ShipStanding::empty,
                yard::Remark{say(msg::yard::no_boxes_brief), say(msg::yard::no_boxes)}};
    }
    const yard::Figures& figures = *ship.figures;
    ShipReport report = ship.target.is_empty() ? ShipReport{ShipStanding::fine, {}}
                                               : target_report(ship, figures, rules);
    const auto warn = [&report](const yard::Remark& warning) {
        report = {ShipStanding::doubtful,
                  {report.standing == ShipStanding::aiming ? report.remark.brief : warning.brief,
                   paragraph({warning.sentence, report.remark.sentence})}};
    };
    if (!ship.stats().turn_mode) {
        warn(report::chart_gives_none(figures.strength, figures.impulse, figures.hwarp,
                                      figures.tech, rules));
    }
    if (std::ranges::any_of(ship.systems, [](const yard::InstalledSystem& one) {
            return one.system.doubt != expstr::Doubt::none;
        })) {
        warn(report::doubtful_systems(ship.ssd()));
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

std::vector<Cell> yard_row(const yard::Ship& ship, const yard::Yard& yard,
                           const expstr::Rules& rules) {
    const std::optional<yard::Figures>& figures = ship.figures;
    const expstr::Stats stats = ship.stats();
    const ShipReport report = report_on(ship, rules);
    std::vector<Cell> cells{
        ship.name(),
        ship.fields[yard::Field::based_on],
        ship.fields[yard::Field::empire],
        ship.fields[yard::Field::ship_class],
        number_or_text(ship.fields[yard::Field::year]),
        figures ? figures->tech.name : ship.fields[yard::Field::tech],
        number_or_text(ship.fields[yard::Field::bpv]),
        ship.fields[yard::Field::notes],
        strength_cell(ship),
        expstr::stat_cell(stats, Stat::size_class),
        expstr::stat_cell(stats, Stat::move_cost),
        expstr::stat_cell(stats, Stat::turn_mode),
        number_or_blank(figures ? figures->headroom : std::nullopt),
        expstr::listed_stats(overruled(ship)),
        code_of(ship_standing_codes, report.standing),
        report.remark.brief,
        report.remark.sentence,
        marked_rows(ship.faults, [](const yard::RowFault& /*fault*/) { return true; }),
        marked_rows(ship.systems, [](const yard::InstalledSystem& one) {
            return one.system.doubt != expstr::Doubt::none;
        })};
    const yard::Ship& base = ship.base && figures ? yard.ships[*ship.base] : ship;
    cells.emplace_back(strength_cell(base) == strength_cell(ship) ? 0.0 : 1.0);
    for (const Stat stat : expstr::all_stats) {
        cells.emplace_back(base.stats().only(stat) == stats.only(stat) ? 0.0 : 1.0);
    }
    cells.push_back(
        figures ? number(expstr::turning_boxes(figures->impulse, figures->hwarp, figures->tech))
                : Cell());
    for (const Stat stat : expstr::all_stats) {
        cells.push_back(figures ? expstr::stat_cell(ship.printed, stat) : Cell());
    }
    return cells;
}

Cell points_cell(std::optional<double> points) {
    return points ? Cell(*points) : Cell();
}

/// The columns after `place`.
std::vector<Cell> later_cells(const yard::Ship& ship, const yard::Yard& yard) {
    if (!ship.figures) {
        return {};
    }
    const yard::Figures& figures = *ship.figures;
    const std::optional<yard::Figures>& base = ship.base ? yard.ships[*ship.base].figures : figures;
    const std::optional<double> estimate = figures.estimated_bpv();
    const bool has_change = ship.base && estimate && base && base->estimated_bpv();
    std::vector<std::string> sources;
    sources.reserve(expstr::all_stats.size());
    for (const Stat stat : expstr::all_stats) {
        sources.push_back(report::source_name(ship.source_of(stat)));
    }
    return {join(sources, ", "),
            number(figures.power.warp),
            number(figures.power.total()),
            number(figures.power.batteries),
            number(figures.power.shields),
            number_or_blank(ship.top_speed()),
            points_cell(estimate),
            has_change
                ? report::with_sign(static_cast<std::int64_t>(*estimate - *base->estimated_bpv()))
                : "",
            report::no_estimate(figures)};
}

using SortKey = std::tuple<int, double, std::string>;

/// Numbers, then texts, then blanks. Turn Modes go from the best.
SortKey sort_key(const Cell& cell, std::string_view column, const yard::Ship& ship) {
    const std::optional<expstr::TurnMode> mode = ship.stats().turn_mode;
    if (column == "turn_mode" && mode) {
        return {0, static_cast<double>(mode->column), ""};
    }
    if (column == "bpv" && ship.points && !ship.points_are_estimated) {
        return {0, *ship.points, ""};
    }
    if (const auto* value = std::get_if<double>(&cell)) {
        return {0, *value, ""};
    }
    return {is_blank(cell) ? 2 : 1, 0, lower_case(cell_text(cell))};
}

/// Whether each of the filter's words is somewhere among the ship's details.
bool passes(const yard::Ship& ship, std::string_view filter) {
    std::string details = ship.figures ? ship.figures->tech.name : "";
    for (const yard::Field field :
         {yard::Field::ship, yard::Field::based_on, yard::Field::empire, yard::Field::ship_class,
          yard::Field::year, yard::Field::notes}) {
        details += cat("\n", ship.fields[field]);
    }
    details = lower_case(details);
    return std::ranges::all_of(split_words(filter), [&](std::string_view word) {
        return details.find(lower_case(word)) != std::string::npos;
    });
}

void set_places(std::vector<std::vector<Cell>>& rows, const yard::Yard& yard,
                const YardView& view) {
    constexpr auto place_column = static_cast<std::size_t>(column_in(yard_columns, "place"));
    std::vector<std::size_t> sorted(rows.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    const bool descends = view.order.starts_with('-');
    if (const std::string key = name_key(view.order); !trim(view.order, "- ").empty()) {
        const auto* const heading = std::ranges::find(yard_columns, key, name_key);
        const auto column = static_cast<std::size_t>(heading - yard_columns.begin());
        if (heading == yard_columns.end() || column == place_column) {
            throw Fault(msg::yard::bad_order, view.order);
        }
        std::vector<SortKey> keys;
        keys.reserve(rows.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            keys.push_back(sort_key(rows[i][column], *heading, yard.ships[i]));
        }
        std::ranges::stable_sort(sorted, [&](std::size_t a, std::size_t b) {
            return descends && std::get<0>(keys[a]) == std::get<0>(keys[b]) ? keys[b] < keys[a]
                                                                            : keys[a] < keys[b];
        });
    } else if (descends) {
        std::ranges::reverse(sorted);
    }
    for (double place = 0; const std::size_t each : sorted) {
        if (!view.filter || view.filter == "*" || passes(yard.ships[each], *view.filter)) {
            rows[each][place_column] = ++place;
        }
    }
}

/// What is said of a line of a fleet list whose ship is sound.
ShipReport fleet_report(const yard::Ship& ship) {
    const std::string doubts = report::doubts(ship.ssd());
    if (ship.points_are_estimated) {
        return {ShipStanding::estimate, {"", paragraph({say(msg::estimate::stands_in), doubts})}};
    }
    const std::string& bpv = ship.fields[yard::Field::bpv];
    const std::string unpriced =
        bpv.empty() ? paragraph({say(msg::yard::no_bpv), report::no_estimate(ship.figures.value())})
                    : say(msg::yard::bpv_is_no_number, bpv);
    const std::string warning = paragraph({ship.points ? "" : unpriced, doubts});
    return {warning.empty() ? ShipStanding::fine : ShipStanding::doubtful, {"", warning}};
}

} // namespace

Cell strength_cell(const yard::Ship& ship) {
    return ship.figures ? Cell(number(ship.figures->strength)) : Cell();
}

Table yard_table(const yard::Yard& yard, int columns, const expstr::Rules& rules,
                 const YardView& view) {
    std::vector<std::vector<Cell>> rows;
    rows.reserve(yard.ships.size());
    for (const yard::Ship& ship : yard.ships) {
        std::vector<Cell>& row = rows.emplace_back(yard_row(ship, yard, rules));
        row.emplace_back();
        std::ranges::move(later_cells(ship, yard), std::back_inserter(row));
        row.resize(yard_columns.size());
    }
    set_places(rows, yard, view);
    const std::size_t width = view.filter ? yard_columns.size() : unfiltered_yard_columns;
    Table table = result_table(columns + 1, static_cast<std::int64_t>(width));
    for (std::size_t i = 0; i < width; ++i) {
        table.set(0, static_cast<int>(i), std::string(yard_columns.at(i)));
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows[i].resize(width);
        table.set_row(yard.ships[i].column, std::move(rows[i]));
    }
    return table;
}

Table fleet_table(const yard::Yard& yard, const Table& list) {
    Table table = result_table(list.rows(), fleet_columns.size());
    for (const yard::FleetLine& line : yard::read_fleet(yard, list)) {
        if (line.ship == nullptr) {
            table.set(line.row, column_in(fleet_columns, "standing"),
                      code_of(ship_standing_codes, ShipStanding::bad));
            table.set(line.row, column_in(fleet_columns, "remark"), line.fault);
            continue;
        }
        const yard::Ship& ship = *line.ship;
        const ShipReport report = fleet_report(ship);
        table.set_row(
            line.row,
            {ship.fields[yard::Field::ship_class], number_or_text(ship.fields[yard::Field::year]),
             strength_cell(ship), expstr::stat_cell(ship.stats(), Stat::size_class),
             expstr::stat_cell(ship.stats(), Stat::move_cost),
             expstr::stat_cell(ship.stats(), Stat::turn_mode), number(line.quantity),
             ship.points_are_estimated ? say(msg::estimate::about, number_text(*ship.points))
                                       : number_or_text(ship.fields[yard::Field::bpv]),
             ship.points ? Cell(*ship.points * number(line.quantity)) : Cell(),
             code_of(ship_standing_codes, report.standing), report.remark.sentence});
    }
    return table;
}

} // namespace starwright::sheet
