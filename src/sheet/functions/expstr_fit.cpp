// The EXPSTR functions that fit a chart to ships, and a ship to a target.

#include "base/join.hpp"
#include "expstr/chart/fit.hpp"
#include "expstr/chart/refit.hpp"
#include "expstr/chart/samples.hpp"
#include "expstr/chart/typed_stat.hpp"
#include "messages/chart.hpp"
#include "messages/fit.hpp"
#include "report/ssd_ship.hpp"
#include "sheet/functions/expstr_help.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/game_arguments.hpp"

namespace starwright::sheet {
namespace {

constexpr ArgumentHelp samples_help{
    "ships", "Five columns: Explosion Strength, impulse, and the printed Size Class, Move Cost and "
             "Turn Mode. A stat may be blank."};
constexpr ArgumentHelp samples_tech_help{
    "tech", "Warp tech level, 0Xs unless given: one for all the ships, or a column with each's."};

std::vector<expstr::Sample> samples_argument(const Range& ships, const Optional& tech,
                                             const expstr::Rules& rules) {
    const Table levels = tech.table();
    const bool is_one = levels.rows() == 1 && levels.columns() == 1;
    return expstr::read_samples(ships.table(), levels,
                                is_one ? read_tech(tech, rules) : rules.usual_tech(), rules);
}

Result fit_result(const Range& ships, const Optional& tech, const Optional& rules) {
    const expstr::Rules house_rules = read_expstr_rules(rules);
    const std::vector<expstr::Sample> samples = samples_argument(ships, tech, house_rules);
    std::vector<std::string> settings;
    for (const auto& [name, value] : expstr::fitted_settings(samples, house_rules)) {
        settings.push_back(cat(name, " = ", value));
    }
    if (settings.empty() && !samples.empty()) {
        return NoAnswer{say(msg::fit::nothing_to_fit)};
    }
    return join(settings, "; ");
}

Result score_result(const Range& ships, const Optional& tech, const Optional& rules) {
    constexpr std::size_t most_left_out = 1000; // It takes a fit for each ship.
    const expstr::Rules own = read_expstr_rules(rules);
    const std::vector<expstr::Sample> samples = samples_argument(ships, tech, own);
    if (samples.empty()) {
        return "";
    }
    expstr::Rules printed = own;
    printed.non_tng_rows.clear();
    printed.tng_rows.clear();
    std::vector<expstr::Matches> columns{
        expstr::with_printed(samples), expstr::matches(samples, printed),
        expstr::matches(samples, own), expstr::matches(samples, expstr::with_fit(samples, own))};
    if (samples.size() <= most_left_out) {
        columns.push_back(expstr::matches_left_out(samples, own));
    }
    Table table = result_table(std::ssize(expstr::all_stats), 6);
    for (std::size_t i = 0; i < expstr::all_stats.size(); ++i) {
        std::vector<Cell> cells{cat(expstr::stat_name(expstr::all_stats.at(i)))};
        for (const expstr::Matches& column : columns) {
            cells.emplace_back(number(column.at(i)));
        }
        table.set_row(static_cast<int>(i), cells);
    }
    return table;
}

Result refit_result(const Required& strength, const Required& impulse, const Range& target,
                    const Optional& tech, const Optional& hwarp, const Optional& rules) {
    const expstr::Hull hull{strength.number(), impulse.whole(), hwarp.whole_or(0)};
    const expstr::Stats wanted = expstr::read_target(target.table());
    const expstr::Rules house_rules = read_expstr_rules(rules);
    const expstr::Tech& level = read_tech(tech, house_rules);
    if (wanted.is_empty()) {
        return "";
    }
    const std::optional<expstr::Refit> refit = expstr::refit(hull, wanted, level, house_rules);
    if (!refit) {
        return NoAnswer{report::no_refit(wanted, level,
                                         expstr::alternatives(hull, wanted, level, house_rules))};
    }
    Table table = result_table(1, 3);
    table.set_row(0, {report::refit_advice(*refit), number(refit->impulse), number(refit->others)});
    return table;
}

} // namespace

void add_fit_functions(Catalog& catalog) {
    catalog.add("EXPSTR_FIT",
                "The chart rows that best match the printed stats of ships that you trust, as text "
                "to give as house rules. Outside the ships' range the printed chart stands.",
                {R"(EXPSTR_FIT({91;4;3;1;"D"}))", "row 91 = 3 1 20 12 10 8 6 5 4 3 2 1 0 - - -"},
                {samples_help, samples_tech_help, expstr_rules_help},
                [](const Range& ships, const Optional& tech, const Optional& rules) -> Result {
                    return fit_result(ships, tech, rules);
                });

    catalog.add("EXPSTR_SCORE",
                "A row for each stat: its name, the ships that have it, and how many match the "
                "printed chart, your chart, the fitted chart, and a fit to all the other ships.",
                {R"(INDEX(EXPSTR_SCORE({91;4;3;1;"D"});2;5))", "1"},
                {samples_help, samples_tech_help, expstr_rules_help},
                [](const Range& ships, const Optional& tech, const Optional& rules) -> Result {
                    return score_result(ships, tech, rules);
                });

    catalog.add("EXPSTR_REFIT",
                "The fewest boxes that bring a ship to a target. A row of three: the advice, the "
                "impulse to add, and the other boxes to add (negative to remove). #N/A if none do.",
                {R"(INDEX(EXPSTR_REFIT(97;4;"size=3; cost=2/3; mode=B");1;3))", "-9"},
                {expstr_help,
                 impulse_help,
                 {"target", "Any of size, cost and mode (or better), as text such as \"size=3; "
                            "cost=2/3; mode=B\" or as a range of labels and values."},
                 tech_help,
                 hwarp_help,
                 expstr_rules_help},
                [](const Required& strength, const Required& impulse, const Range& target,
                   const Optional& tech, const Optional& hwarp, const Optional& rules) -> Result {
                    return refit_result(strength, impulse, target, tech, hwarp, rules);
                });

    catalog.add("EXPSTR_STAT",
                "A typed Size Class, Move Cost or Turn Mode, checked and made plain. A Move Cost "
                "may be 2/3, 0.67 or 1 1/2, and comes back as a number.",
                {R"(EXPSTR_STAT("cost";"1 1/2"))", "1.5"},
                {{"what", "Which stat it is: size, cost or mode."},
                 {"typed", "The value, as someone typed it."}},
                [](const Required& what, const Required& typed) -> Result {
                    const std::optional<expstr::Stat> stat = expstr::stat_named(what.text());
                    if (!stat) {
                        throw Fault(msg::chart::not_a_stat, what.text());
                    }
                    return std::visit(
                        [](const auto& value) { return Result(value); },
                        expstr::stat_cell(expstr::read_stat(*stat, typed.text()), *stat));
                });
}

} // namespace starwright::sheet
