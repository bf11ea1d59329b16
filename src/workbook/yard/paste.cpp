#include "workbook/yard/sheets.hpp"

#include "base/phrase.hpp"
#include "base/text.hpp"
#include "messages/yard_command.hpp"
#include "report/paste.hpp"
#include "workbook/clipboard.hpp"
#include "workbook/commands/ships.hpp"
#include "workbook/yard/cells.hpp"
#include "workbook/yard/placement.hpp"

#include <algorithm>
#include <set>

namespace starwright::workbook {
namespace {

/// A system that a ship lists twice takes two rows. Refuses if any finds none.
void add_systems(YardCells& cells, const std::vector<Placement>& placements) {
    std::map<std::string, std::size_t> held; // how many rows have each key
    for (int row = 0; row < cells.area().height; ++row) {
        ++held[name_key(cells.text(row, 0))];
    }
    held.erase("");
    std::set<std::string> left_out;
    for (const Placement& placement : placements) {
        std::map<std::string, std::size_t> listed;
        for (const auto& [name, count] : placement.ship.systems) {
            const std::string key = name_key(name);
            if (++listed[key] <= held[key]) {
                continue;
            }
            ++held[key];
            if (!left_out.empty() || !cells.file_system(name)) {
                left_out.insert(name);
            }
        }
    }
    if (!left_out.empty()) {
        throw Fault(msg::yard_command::yard_lacks_rows,
                    some_quoted({left_out.begin(), left_out.end()}));
    }
}

void put_ships(YardCells& cells, const std::vector<Placement>& placements) {
    for (const Placement& placement : placements) {
        if (placement.is_whole) {
            cells.clear(placement.column);
        }
        for (const yard::Field field : yard::all_fields()) {
            if (const std::string& value = placement.ship.fields[field]; !value.empty()) {
                cells.at(cells.row_of(field), placement.column) = yard::cell_for(field, value);
            }
        }
    }
    add_systems(cells, placements);
    std::map<std::string, std::vector<int>> rows;
    for (const Placement& placement : placements) {
        std::map<std::string, std::size_t> listed;
        for (const auto& [name, count] : placement.ship.systems) {
            const auto [entry, is_new] = rows.try_emplace(name_key(name));
            entry->second = is_new ? cells.rows_of(name) : entry->second;
            cells.at(entry->second.at(listed[entry->first]++), placement.column) =
                number_or_text(count);
        }
    }
}

} // namespace

std::string paste_into_shipyard(Host& host) {
    YardCells cells(host);
    const Table table = cells.table();
    const yard::Pasted pasted = pasted_yard_ships(host);
    const yard::Yard before = cells.yard();
    const std::vector<Placement> placements = find_placements(host, pasted.ships, table, before);
    Tally tally{.passed_over = pasted.ships.size()};
    for (const Placement& placement : placements) {
        const bool is_new =
            std::ranges::count(before.ships, placement.column, &yard::Ship::column) == 0;
        if (placement.is_whole || placement.ship.says_anything()) {
            --tally.passed_over;
            ++(is_new ? tally.added : (placement.is_whole ? tally.replaced : tally.updated));
        }
    }
    put_ships(cells, placements);
    cells.write();
    const yard::Yard after = cells.yard();
    std::vector<report::PastedAndRead> arrivals;
    for (const Placement& placement : placements) {
        const auto ship = std::ranges::find(after.ships, placement.column, &yard::Ship::column);
        if (ship != after.ships.end()) {
            arrivals.push_back({&placement.ship, &*ship});
        }
    }
    if (!placements.empty()) {
        host.select(cells.area().part(0, placements.front().column));
    }
    host.tell(report::about_paste(pasted, arrivals));
    return tally.receipt();
}

} // namespace starwright::workbook
