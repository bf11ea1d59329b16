#include "workbook/rules/effects.hpp"

#include "expstr/chart/rules_reader.hpp"
#include "expstr/chart/typed_stat.hpp"
#include "grid/model/chains.hpp"
#include "grid/rules/claims.hpp"
#include "grid/rules/legality.hpp"
#include "grid/rules/rules_reader.hpp"
#include "messages/rules.hpp"
#include "workbook/commands/bin_list.hpp"
#include "workbook/yard/sheets.hpp"

namespace starwright::workbook {
namespace {

ShipState state_of(const Table& cells, std::string name, const sheet::Input& rules) {
    try {
        const sheet::Input given = cells;
        const sheet::ShipArgument ship =
            sheet::read_submission(sheet::Range("ship", given), sheet::Optional("rules", rules));
        std::string figures = grid::write_claims(grid::stats_of(ship.ship, ship.rules));
        for (const grid::Compartment& each : ship.ship.compartments()) {
            figures += each.is(grid::Kind::weapon) ? cat(" ", grid::shots_of(ship.ship, each)) : "";
        }
        return {name.empty() ? ship.name : name, figures,
                grid::count_errors(grid::inspect_design(ship.ship, ship.rules)) == 0 &&
                    ship.unreadable.empty()};
    } catch (const Fault&) {
        return {std::move(name), "", false};
    }
}

ShipState state_of(const yard::Ship& ship) {
    std::string figures =
        ship.figures ? cat(ship.figures->strength, " ", number_text(ship.points.value_or(0))) : "";
    for (const expstr::Stat stat : expstr::all_stats) {
        figures += ship.stats().has(stat) ? cat(" ", expstr::stat_text(ship.stats(), stat)) : "";
    }
    return {ship.name(), figures, ship.faults.empty()};
}

void add_grid_states(Host& host, std::vector<ShipState>& states) {
    const sheet::Input rules = read_named(host, names::house_rules);
    const auto add_text = [&](const Cell& text, const std::string& name) {
        Table cell(1, 1);
        cell.set(0, 0, text);
        states.push_back(state_of(cell, name, rules));
    };
    if (const std::optional<Area> grid = host.named(names::ship);
        grid && !holds_nothing(host.read(*grid))) {
        const std::optional<Area> name = host.named(names::ship_name);
        states.push_back(
            state_of(host.read(*grid), name ? host.read(*name).text_at(0, 0) : "", rules));
    }
    if (const std::optional<Area> posts = host.named(names::posts)) {
        const Table cells = host.read(*posts);
        std::ranges::for_each(cells.entries(),
                              [&](const Table::Entry& entry) { add_text(entry.cell, ""); });
    }
    if (!host.named(names::bin_names) || !host.named(names::bin_ships)) {
        return;
    }
    const Bin bin(host);
    for (int row = 0; const auto& [name, design] : bin.rows()) {
        if (!design.empty()) {
            add_text(design, name);
        } else if (const std::optional<CountedShip> ship =
                       name.empty() ? std::nullopt : counted_ship(host, row)) {
            states.push_back({name, ship->movement, ship->fault.empty()});
        }
        ++row;
    }
}

void add_yard_states(Host& host, std::vector<ShipState>& states) {
    const auto add = [&states](const std::string& name, const auto& read) {
        try {
            states.push_back(state_of(read()));
        } catch (const Fault&) {
            states.push_back({name, "", false});
        }
    };
    if (host.named(names::systems)) {
        const std::optional<Area> name = host.named(names::ssd_name);
        add(name ? host.read(*name).text_at(0, 0) : "", [&] { return ship_on_ssd(host); });
    }
    if (const std::optional<Area> area = host.named(names::shipyard)) {
        for (const yard::Ship& ship :
             yard::read_yard(host.read(*area), expstr::read_rules(house_rules_table(host))).ships) {
            states.push_back(state_of(ship));
        }
    }
    if (const std::optional<Area> list = host.named(names::roster_rows);
        list && host.named(names::roster_results)) {
        const Table rows = host.read(*list);
        for (const int row : rows.filled_rows()) {
            add(rows.text_at(row, 0),
                [&] { return ships_of_roster(host, {.ships = {row}}).front(); });
        }
    }
}

} // namespace

std::vector<ShipState> states_of_ships(Host& host) {
    std::vector<ShipState> states;
    try {
        add_grid_states(host, states);
        add_yard_states(host, states);
    } catch (const Fault&) { // The rules, or a whole shipyard, can't be read.
        return {};
    }
    return states;
}

std::string effects_text(const std::vector<ShipState>& before,
                         const std::vector<ShipState>& after) {
    std::array<std::vector<std::string>, 3> groups; // in the order of `sentences`
    const std::array sentences{msg::rules::broke, msg::rules::mended, msg::rules::altered};
    for (std::size_t at = 0; at < after.size() && before.size() == after.size(); ++at) {
        const ShipState& now = after[at];
        const bool turned = now.is_sound != before[at].is_sound;
        std::vector<std::string>& names =
            groups.at(turned ? static_cast<std::size_t>(now.is_sound) : 2);
        const std::string name = ships_called({now.name.empty() ? before[at].name : now.name});
        if ((turned || now.figures != before[at].figures) && std::ranges::count(names, name) == 0) {
            names.push_back(name);
        }
    }
    std::vector<std::string> said;
    for (std::size_t at = 0; at < groups.size(); ++at) {
        said.push_back(groups.at(at).empty()
                           ? ""
                           : say(sentences.at(at), listed(groups.at(at), "and", at == 0 ? 12 : 4)));
    }
    return paragraph(said);
}

} // namespace starwright::workbook
