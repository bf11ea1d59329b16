// The command that makes the fitted chart a shipyard's own, and the list of the shipyard's
// commands.

#include "base/join.hpp"
#include "base/text.hpp"
#include "expstr/chart/chart.hpp"
#include "expstr/chart/rules_reader.hpp"
#include "expstr/chart/samples.hpp"
#include "messages/fit.hpp"
#include "messages/receipt.hpp"
#include "messages/yard_command.hpp"
#include "workbook/commands/board.hpp"
#include "workbook/commands/families.hpp"
#include "workbook/contract.hpp"
#include "workbook/rules/rules_tab.hpp"
#include "workbook/yard/chart_cell.hpp"
#include "workbook/yard/sheets.hpp"
#include "workbook/yard/tidy.hpp"

#include <algorithm>

namespace starwright::workbook {
namespace {

std::string fit_steps_back(expstr::Chart chart, const std::vector<std::int64_t>& figures) {
    std::vector<std::string> places;
    places.reserve(figures.size());
    for (const std::int64_t figure : figures) {
        places.push_back(with_commas(figure));
    }
    return say(msg::yard_command::fit_steps_back, expstr::chart_name(chart), listed(places));
}

/// The house rules without the rows of these charts.
Table without_rows(const Table& rules, const std::vector<expstr::Chart>& charts) {
    Table kept(rules.rows(), rules.columns());
    for (const auto& [row, column, cell] : rules.entries()) {
        const std::string first = cell_text(rules.at(row, 0));
        const std::vector<std::string> name = name_words(first);
        const bool is_tng = name.size() > 1 && name[0] == "tng" && name[1] == "row";
        const bool is_row = is_tng || (!name.empty() && name[0] == "row");
        if (!is_row ||
            std::ranges::count(charts, is_tng ? expstr::Chart::tng : expstr::Chart::non_tng) == 0) {
            kept.set(row, column, cell);
        } else if (std::ranges::count(first, '=') > 1) {
            throw Fault(msg::yard_command::rule_shares_cell, first);
        }
    }
    return kept;
}

/// Each rule that has a value, in its own cell or after its name.
std::vector<std::string> rules_spelled(const Table& rules) {
    std::vector<std::string> spelled;
    for (const int row : rules.filled_rows()) {
        const std::string name = cell_text(rules.at(row, 0));
        const std::string value = rules.columns() > 1 ? cell_text(rules.at(row, 1)) : "";
        if (!is_blank_text(value)) {
            spelled.push_back(cat(trim(name), " = ", trim(value)));
        } else if (split_words(name, " =").size() > 3 || has_any(name, "=")) {
            spelled.emplace_back(trim(name));
        }
    }
    return spelled;
}

std::vector<expstr::Sample> samples_of(const yard::Yard& yard) {
    std::vector<expstr::Sample> samples;
    for (const yard::Ship& ship : yard.ships) {
        if (const std::optional<yard::Figures>& figures = ship.figures) {
            samples.push_back(
                {Decimal(figures->strength),
                 expstr::turning_boxes(figures->impulse, figures->hwarp, figures->tech),
                 figures->tech, ship.printed});
        }
    }
    return samples;
}

/// Outside the ships' range the printed chart stands, so a bigger ship there may move more cheaply.
std::vector<std::int64_t> steps_back(const expstr::Rules& rules, expstr::Chart chart) {
    const expstr::Rows rows(chart, rules);
    std::vector<std::int64_t> figures;
    for (const std::int64_t figure :
         {rules.rows_of(chart).front().low, rules.rows_of(chart).back().high + 1}) {
        const expstr::Row below = rows.holding(std::max(figure - 1, rows.first_figure()));
        const expstr::Row above = rows.holding(figure);
        if (above.move_cost < below.move_cost || above.size_class > below.size_class) {
            figures.push_back(figure);
        }
    }
    return figures;
}

std::string adopt_fit(const Invocation& call) {
    Host& host = call.host;
    const Area ships = shipyard_area(host);
    const Area area = typed_rules_area(host);
    const Table old = host.read(area);
    const expstr::Rules others =
        expstr::read_rules(without_rows(old, {expstr::Chart::non_tng, expstr::Chart::tng}));
    const std::vector<expstr::Sample> samples =
        samples_of(yard::read_yard(host.read(ships), others));
    const std::vector<expstr::RowSetting> settings = expstr::fitted_settings(samples, others);
    if (settings.empty()) {
        throw Fault(msg::fit::nothing_to_fit);
    }
    std::vector<expstr::Chart> charts{expstr::Chart::non_tng, expstr::Chart::tng};
    std::erase_if(charts,
                  [&](expstr::Chart chart) { return expstr::fit(samples, chart, others).empty(); });
    Table rules = without_rows(old, charts);
    const std::vector<int> kept = rules.filled_rows();
    const std::size_t free =
        rules.columns() < 2 ? 0 : static_cast<std::size_t>(rules.rows()) - kept.size();
    if (settings.size() > free) {
        throw Fault(msg::yard_command::no_room_for_fit, settings.size(), free);
    }
    // The rows stay together at the end of the rules, if there is room there.
    int next =
        kept.empty() || rules.rows() - kept.back() <= std::ssize(settings) ? 0 : kept.back() + 1;
    for (const auto& [name, value] : settings) {
        while (std::ranges::binary_search(kept, next)) {
            ++next;
        }
        rules.set_row(next++, {name, value});
    }
    host.write(area, rules);
    std::vector<std::string> gone = rules_spelled(old);
    std::erase_if(gone, [now = rules_spelled(rules)](const std::string& rule) {
        return std::ranges::count(now, rule) > 0;
    });
    if (!gone.empty()) {
        host.tell(say(msg::yard_command::fit_replaced.for_count(gone.size()), some_quoted(gone)));
    }
    const expstr::Rules adopted = expstr::read_rules(rules);
    for (const expstr::Chart chart : charts) {
        if (const std::vector<std::int64_t> figures = steps_back(adopted, chart);
            !figures.empty()) {
            host.tell(fit_steps_back(chart, figures));
        }
    }
    return counted(settings.size(), msg::receipt::adopted);
}

} // namespace

void add_shipyard_commands(CommandCatalog& catalog) {
    catalog.add({.name = "new-variant",
                 .title = "~New Variant...",
                 .help = "Adds a ship to the shipyard that is based on the selected one, and holds "
                         "only its changes.",
                 .section = Section::list,
                 .works_on = {Tab::shipyard},
                 .takes = "NAME",
                 .body = new_variant});
    catalog.add({.name = "change-chart",
                 .title = "Chan~ge the Chart...",
                 .help = "Changes the selected cell of the chart on the Chart tab, by a house rule "
                         "for its row. With printed, takes that rule away.",
                 .section = Section::workbook,
                 .works_on = {Tab::shipyard},
                 .takes = "FIGURE",
                 .body = change_chart_cell});
    catalog.add({.name = "adopt-fit",
                 .title = "~Adopt the Fitted Chart",
                 .help = "Fits the chart to a shipyard's printed stats, and puts its rows in the "
                         "house rules, in place of your own.",
                 .section = Section::workbook,
                 .works_on = {Tab::shipyard, Tab::own},
                 .body = adopt_fit});
}

} // namespace starwright::workbook
