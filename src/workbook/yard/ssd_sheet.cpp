#include "workbook/yard/sheets.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "expstr/chart/rules_reader.hpp"
#include "expstr/ssd/groups.hpp"
#include "expstr/ssd/table.hpp"
#include "input/count.hpp"
#include "messages/play_sheet.hpp"
#include "messages/receipt.hpp"
#include "messages/yard_command.hpp"
#include "report/paste.hpp"
#include "workbook/clipboard.hpp"
#include "workbook/commands/board.hpp"
#include "workbook/commands/ships.hpp"
#include "workbook/contract.hpp"

#include <algorithm>

namespace starwright::workbook {
namespace {

using expstr::Stat;

/// The fields that have a named cell. Any other is a row among the systems.
constexpr std::array<std::pair<yard::Field, std::string_view>, 8> ssd_cells{{
    {yard::Field::ship, names::ssd_name},
    {yard::Field::tech, names::tech},
    {yard::field_of(yard::Field::overridden, Stat::size_class), names::size_class_override},
    {yard::field_of(yard::Field::overridden, Stat::move_cost), names::move_cost_override},
    {yard::field_of(yard::Field::overridden, Stat::turn_mode), names::turn_mode_override},
    {yard::field_of(yard::Field::target, Stat::size_class), names::size_class_target},
    {yard::field_of(yard::Field::target, Stat::move_cost), names::move_cost_target},
    {yard::field_of(yard::Field::target, Stat::turn_mode), names::turn_mode_target},
}};

constexpr std::array<yard::Field, 5> ssd_row_fields{yard::Field::empire, yard::Field::ship_class,
                                                    yard::Field::year, yard::Field::bpv,
                                                    yard::Field::notes};

Area systems_area(Host& host) {
    const Area area = host.named(names::systems).value();
    return area.part(0, 0, area.height, 2);
}

/// The systems as the sheet's own formulas read them, under the fields of the named cells.
Table ssd_as_yard(Host& host, const Table& house_rules) {
    const Table typed = host.read(systems_area(host));
    const expstr::SsdTable read =
        expstr::refusing_bad_rows(expstr::read_ssd_table(typed, std::nullopt, house_rules));
    constexpr int top = ssd_cells.size();
    Table table(top + typed.rows(), 2);
    int row = 0;
    for (const auto& [field, name] : ssd_cells) {
        const std::optional<Area> cell = host.named(name);
        const Cell value = cell ? host.read(cell->part(0, 0)).at(0, 0) : Cell();
        table.set_row(row++,
                      {cat(yard::label_of(field)), field == yard::Field::ship && is_blank(value)
                                                       ? say(msg::play_sheet::unnamed_ship)
                                                       : value});
    }
    for (const int each : typed.filled_rows()) {
        const std::string label = typed.text_at(each, 0);
        const std::string count = typed.text_at(each, 1);
        const auto counted = std::ranges::find(read.rows, each, &expstr::SsdRow::place);
        const expstr::System* system =
            counted != read.rows.end() && counted->system ? &*counted->system : nullptr;
        if (const std::optional<yard::Field> field = yard::field_named(label)) {
            if (std::ranges::count(ssd_row_fields, *field) > 0) {
                table.set_row(top + each, {label, count});
            }
        } else if (system == nullptr || (count.empty() && system->boxes == 0)) {
            table.set(top + each, 0, label);
        } else {
            const bool is_text = !count.empty() && !input::read_count(count);
            table.set_row(top + each,
                          {system->name, is_text ? Cell(count) : number(system->boxes)});
        }
    }
    return table;
}

expstr::Group ssd_group_of(std::string_view name) {
    const expstr::Group group = expstr::group_by_name(name, expstr::read_name(name));
    return group == expstr::Group::note ? expstr::Group::other : group;
}

/// Finds each system a row: its own, then a spare one in its group, then one of its group whose
/// system the ship lacks, and then any that is left.
class SsdRows {
public:
    explicit SsdRows(const Table& old) : table_(old.rows(), 2) {
        expstr::Group group = expstr::Group::other;
        for (int row = 0; row < old.rows(); ++row) {
            const std::string label = old.text_at(row, 0);
            group = label.empty() ? group : ssd_group_of(label);
            const std::string kept =
                input::count_in_name(label) ? "" : label; // "Lab x5" would count.
            table_.set(row, 0, kept);
            free_.push_back({row, name_key(kept), group});
        }
    }

    Table filled(std::vector<std::pair<std::string, std::string>> systems) && {
        place(systems,
              [](const FreeRow& row, const FreeRow& wanted) { return row.key == wanted.key; });
        place(systems, [](const FreeRow& row, const FreeRow& wanted) {
            return row.key.empty() && row.group == wanted.group;
        });
        place(systems,
              [](const FreeRow& row, const FreeRow& wanted) { return row.group == wanted.group; });
        place(systems,
              [](const FreeRow& row, const FreeRow& /*wanted*/) { return row.key.empty(); });
        place(systems, [](const FreeRow& /*row*/, const FreeRow& /*wanted*/) { return true; });
        if (!systems.empty()) {
            throw Fault(msg::yard_command::ssd_lacks_rows, systems.size(), table_.rows());
        }
        return std::move(table_);
    }

private:
    struct FreeRow {
        int row;
        std::string key;
        expstr::Group group;
    };

    void place(std::vector<std::pair<std::string, std::string>>& systems,
               bool (*suits)(const FreeRow&, const FreeRow&)) {
        std::vector<std::pair<std::string, std::string>> left;
        for (auto& [name, count] : systems) {
            const FreeRow wanted{0, name_key(name), ssd_group_of(name)};
            const auto row = std::ranges::find_if(
                free_, [&](const FreeRow& each) { return suits(each, wanted); });
            if (row == free_.end()) {
                left.emplace_back(std::move(name), std::move(count));
            } else {
                const std::optional<yard::Field> field = yard::field_named(name);
                table_.set_row(row->row, {name, field ? yard::cell_for(*field, count)
                                                      : number_or_text(count)});
                free_.erase(row);
            }
        }
        systems = std::move(left);
    }

    Table table_;
    std::vector<FreeRow> free_;
};

yard::Ship only_ship(Host& host) {
    const Table house_rules = house_rules_table(host);
    return yard::read_yard(ssd_as_yard(host, house_rules), expstr::read_rules(house_rules))
        .ships.at(0);
}

} // namespace

yard::Ship ship_on_ssd(Host& host) {
    yard::Ship ship = only_ship(host);
    yard::require_sound(ship);
    return ship;
}

std::string paste_onto_ssd(Host& host) {
    yard::Pasted pasted = pasted_yard_ships(host);
    if (pasted.ships.size() > 1) {
        throw Fault(msg::yard_command::ssd_takes_one_ship, pasted.ships.size());
    }
    yard::PastedShip& ship = pasted.ships.front();
    if (ship.systems.empty() || !ship.fields[yard::Field::based_on].empty()) {
        throw Fault(msg::yard_command::ssd_takes_whole_ship);
    }
    for (const Stat stat : expstr::all_stats) { // The sheet has one cell for both.
        std::string& own = ship.fields[yard::field_of(yard::Field::overridden, stat)];
        own = own.empty() ? ship.fields[yard::field_of(yard::Field::printed, stat)] : own;
    }
    for (const auto& [field, name] : ssd_cells) {
        if (const std::optional<Area> cell = host.named(name)) {
            write_cell(host, *cell, yard::cell_for(field, ship.fields[field]));
        }
    }
    for (const yard::Field field : ssd_row_fields) {
        if (!ship.fields[field].empty()) {
            ship.systems.emplace_back(yard::label_of(field), ship.fields[field]);
        }
    }
    const Area area = systems_area(host);
    host.write(area, SsdRows(host.read(area)).filled(ship.systems));
    const yard::Ship now = only_ship(host);
    host.tell(report::about_paste(pasted, std::array{report::PastedAndRead{&ship, &now}}));
    return say(msg::receipt::pasted, ships_called({ship.fields[yard::Field::ship]}));
}

} // namespace starwright::workbook
