#include "sheet/views/yard.hpp"

#include "base/text.hpp"
#include "expstr/chart/typed_stat.hpp"
#include "messages/estimate.hpp"
#include "messages/yard.hpp"
#include "sheet/value.hpp"

namespace starwright::sheet {
namespace {

using ComparedRow = std::pair<std::string, Cell>;

std::vector<ComparedRow> figures_to_compare(const yard::Ship& ship) {
    std::vector<ComparedRow> rows;
    for (const yard::Field field : {yard::Field::empire, yard::Field::ship_class, yard::Field::year,
                                    yard::Field::tech, yard::Field::bpv}) {
        const bool is_tech = field == yard::Field::tech && ship.figures;
        rows.emplace_back(yard::label_of(field),
                          is_tech ? ship.figures->tech.name : number_or_text(ship.fields[field]));
    }
    rows.emplace_back(say(msg::yard::strength_label), strength_cell(ship));
    for (const expstr::Stat stat : expstr::all_stats) {
        rows.emplace_back(expstr::stat_name(stat), expstr::stat_cell(ship.stats(), stat));
    }
    rows.emplace_back(say(msg::yard::headroom_label),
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
std::vector<ComparedRow> compared_rows(const yard::Ship& ship,
                                       const std::map<int, std::string>& systems) {
    std::vector<ComparedRow> rows = figures_to_compare(ship);
    for (const auto& [row, name] : systems) {
        const auto found =
            std::ranges::lower_bound(ship.systems, row, {}, &yard::InstalledSystem::row);
        const bool has_it = found != ship.systems.end() && found->row == row;
        const bool is_text = has_it && found->system.boxes == 0 && !found->text.empty();
        rows.emplace_back(name,
                          is_text ? Cell(found->text) : number(has_it ? found->system.boxes : 0));
    }
    const expstr::Power power = ship.figures ? ship.figures->power : expstr::Power();
    const std::optional<double> estimate =
        ship.figures ? ship.figures->estimated_bpv() : std::nullopt;
    rows.insert(rows.end(),
                {{say(msg::estimate::warp_label), number(power.warp)},
                 {say(msg::estimate::power_label), number(power.total())},
                 {say(msg::estimate::batteries_label), number(power.batteries)},
                 {say(msg::estimate::shields_label), number(power.shields)},
                 {say(msg::estimate::speed_label), number_or_blank(ship.top_speed())},
                 {say(msg::estimate::estimate_label), estimate ? Cell(*estimate) : Cell()}});
    return rows;
}

} // namespace

Table comparison_table(const yard::Yard& yard, const Table& names) {
    constexpr int most_compared = 20;
    const std::int64_t count = std::int64_t{names.rows()} * names.columns();
    if (count > most_compared) {
        throw Fault(msg::yard::too_many_to_compare, most_compared);
    }
    std::map<int, const yard::Ship*> ships;
    std::map<int, std::string> faults;
    std::map<int, std::string> systems; // by their row in the shipyard
    for (const auto& [row, column, cell] : names.entries()) {
        const int place = row * names.columns() + column;
        try {
            if (!is_blank_or_zero(cell)) {
                const yard::Ship& ship = yard.working_ship(trim(cell_text(cell)));
                ships[place] = &ship;
                for (const yard::InstalledSystem& installed : ship.systems) {
                    systems[installed.row] = installed.system.name;
                }
            }
        } catch (const Fault& error) {
            faults[place] = error.reason();
        }
    }
    const std::vector<ComparedRow> first =
        compared_rows(ships.empty() ? yard::Ship() : *ships.begin()->second, systems);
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
