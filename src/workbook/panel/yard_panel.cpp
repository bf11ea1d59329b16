// The panels of the shipyard and the SSD sheet, and a Star Fleet Battles ship in any panel.

#include "workbook/panel/panel.hpp"

#include "base/join.hpp"
#include "expstr/chart/rules_reader.hpp"
#include "expstr/chart/typed_stat.hpp"
#include "messages/estimate.hpp"
#include "messages/sidebar.hpp"
#include "report/ssd_ship.hpp"
#include "sheet/catalog.hpp"
#include "workbook/commands/board.hpp"
#include "workbook/commands/ships.hpp"
#include "workbook/yard/chart_cell.hpp"
#include "workbook/yard/fleet.hpp"

namespace starwright::workbook {
namespace {

std::string stats_and_sources(const yard::Ship& ship) {
    constexpr std::array sources{msg::sidebar::by_chart, msg::sidebar::by_print,
                                 msg::sidebar::by_override, msg::sidebar::by_base};
    std::vector<std::string> lines{say(msg::sidebar::strength, ship.figures->strength)};
    for (const expstr::Stat stat : expstr::all_stats) {
        if (ship.stats().has(stat)) {
            lines.push_back(say(sources.at(static_cast<std::size_t>(ship.source_of(stat))),
                                expstr::stat_name(stat), expstr::stat_text(ship.stats(), stat)));
        }
    }
    return join(lines, "\n");
}

/// The fewest boxes for each Turn Mode, as added ones count toward Explosion Strength too.
std::string impulse_ladder(const yard::Figures& figures, const expstr::Rules& rules) {
    const expstr::Scale scale(Decimal(figures.strength), figures.tech, rules);
    const std::int64_t now = expstr::turning_boxes(figures.impulse, figures.hwarp, figures.tech);
    const std::optional<expstr::Row> row = scale.row();
    std::vector<std::string> rungs;
    for (expstr::TurnMode mode{0}; row && mode.column < expstr::TurnMode::count; ++mode.column) {
        const int needed = row->impulse.at(mode.column);
        const std::optional<std::int64_t> added =
            needed >= 0 && needed <= now ? needed - now : expstr::impulse_to_add(scale, now, mode);
        if (added && needed != expstr::dash) {
            rungs.push_back(cat(mode.name(), "\u00A0", now + *added));
        }
    }
    return rungs.empty() ? "" : say(msg::sidebar::ladder, now, join(rungs, ", "));
}

std::string totals_of_variant(const yard::Ship& ship) {
    std::vector<std::string> totals;
    totals.reserve(ship.systems.size());
    for (const auto& [row, system, text] : ship.systems) {
        totals.push_back(cat(system.name, "\u00A0", text.empty() ? cat(system.boxes) : text));
    }
    return say(msg::sidebar::totals, join(totals, ", "));
}

void add_estimate(Panel& panel, const yard::Ship& ship, const expstr::Rules& rules) {
    if (const std::optional<double> estimate = ship.figures->estimated_bpv()) {
        panel.add_text(say(msg::estimate::headline, number_text(*estimate)), TextStyle::heading);
        panel.add_text(report::explain_estimate(ship.ssd(), rules), TextStyle::note);
    } else {
        panel.add_text(report::no_estimate(*ship.figures), TextStyle::note);
    }
}

void add_working(Panel& panel, Host& host, const yard::Ship& ship, bool has_systems) {
    const yard::Figures& figures = ship.figures.value();
    const Table house_rules = house_rules_table(host);
    const expstr::Rules rules = expstr::read_rules(house_rules);
    panel.add_text(stats_and_sources(ship), TextStyle::heading);
    if (has_systems) {
        panel.add_text(report::power_text(ship));
        panel.add_text(ship.base ? totals_of_variant(ship) : "");
        panel.add_text(report::explain_ssd(ship.ssd()));
    }
    const sheet::Function& working = *sheet::catalog().find("EXPSTR_EXPLAIN");
    panel.add_text(std::get<std::string>(
        working.call(working.as_passed({number(figures.strength), cat(figures.impulse),
                                        figures.tech.name, number(figures.hwarp), house_rules}))));
    panel.add_text(impulse_ladder(figures, rules));
    if (has_systems) {
        add_estimate(panel, ship, rules);
    }
}

Panel chart_panel() {
    Panel panel{.title = say(msg::sidebar::chart), .is_about_the_selection = false};
    panel.rows.emplace_back(
        ButtonRow{{button_for("change-chart"),
                   {say(msg::sidebar::as_printed), cat("change-chart=", printed_argument),
                    say(msg::sidebar::as_printed_help)},
                   button_for("adopt-fit")},
                  1});
    return panel;
}

void add_fleet(Panel& panel, Host& host) {
    try {
        panel.add_text(say(msg::sidebar::fleet, YardFleet(host).total()), TextStyle::heading);
    } catch (const Fault& fault) {
        panel.add_text(fault.reason());
    }
    panel.add_commands({"copy-post", "paste-ship", "print-fleet"}, 2);
}

} // namespace

void add_yard_ship(Panel& panel, Host& host, const Place& place) {
    if (place.ships.size() > 1) {
        panel.title = say(msg::sidebar::several_ships, place.ships.size());
        return;
    }
    try {
        const yard::Ship ship = yard_ships_at(host, place).front();
        panel.title = ship.name();
        add_working(panel, host, ship, place.tab != Tab::roster);
    } catch (const Fault& fault) {
        panel.add_text(fault.reason());
    }
}

Panel yard_panel(Host& host, const Place& place) {
    if (is_in_front(host, names::chart_grid)) {
        return chart_panel();
    }
    Panel panel{say(msg::sidebar::the_ship)};
    if (place.list == names::fleet) {
        panel.title = say(msg::sidebar::fleet_tab);
        add_fleet(panel, host);
        if (place.ships.empty()) {
            return panel;
        }
        panel.add_text(say(msg::sidebar::the_ship), TextStyle::heading);
    } else if (place.tab == Tab::shipyard) {
        panel.add_commands({"new-variant", "duplicate-ship", "rename-ship", "delete-ship"}, 2);
    }
    if (place.list == names::shipyard) {
        panel.add_commands({"move-west", "move-east", "insert-row"}, 3);
    }
    if (place.list != names::fleet) {
        panel.add_commands({"paste-ship", "copy-post", "copy-picture", "print-ship"}, 2);
    }
    add_yard_ship(panel, host, place);
    return panel;
}

} // namespace starwright::workbook
