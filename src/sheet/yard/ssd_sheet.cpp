#include "sheet/yard/ssd_sheet.hpp"

#include "base/input_error.hpp"
#include "base/join.hpp"
#include "base/text.hpp"
#include "sheet/ssd_count.hpp"
#include "sheet/ssd_table.hpp"
#include "sheet/yard/paste.hpp"
#include "sheet/yard/sheets.hpp"
#include "words/play_sheet.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

using expstr::Stat;

/// The fields that have a named cell. Any other is a row among the systems.
constexpr std::array<std::pair<Field, std::string_view>, 5> ssd_cells{{
    {Field::ship, "ShipName"},
    {Field::tech, "Tech"},
    {field_of(Field::overridden, Stat::size_class), "SizeClass_override"},
    {field_of(Field::overridden, Stat::move_cost), "MoveCost_override"},
    {field_of(Field::overridden, Stat::turn_mode), "TurnMode_override"},
}};

constexpr std::array<Field, 5> ssd_row_fields{Field::empire, Field::ship_class, Field::year,
                                              Field::bpv, Field::notes};

void write_one(Host& host, Area cell, Cell value) {
    Table table(1, 1);
    table.set(0, 0, std::move(value));
    host.write(cell, table);
}

Area systems_area(Host& host) {
    const Area area = host.named("Systems").value();
    return area.part(0, 0, area.height, 2);
}

/// The systems as the sheet's own formulas read them, under the fields of the named cells.
Table ssd_as_yard(Host& host, const Table& house_rules) {
    const Input systems = host.read(systems_area(host));
    const Input rules = house_rules;
    const Input no_boxes = Omitted();
    const SsdArgument read =
        read_ssd(Range("systems", systems), Optional("boxes", no_boxes), Optional("rules", rules));
    const auto& typed = std::get<Table>(systems);
    constexpr int top = ssd_cells.size();
    Table table(top + typed.rows(), 2);
    int row = 0;
    for (const auto& [field, name] : ssd_cells) {
        const std::optional<Area> cell = host.named(name);
        const Cell value = cell ? host.read(cell->part(0, 0)).at(0, 0) : Cell();
        table.set_row(row++,
                      {cat(label_of(field)),
                       field == Field::ship && is_blank(value) ? words::unnamed_vessel() : value});
    }
    for (const int each : typed.filled_rows()) {
        const std::string label(trim(cell_text(typed.at(each, 0))));
        const std::string count(trim(cell_text(typed.at(each, 1))));
        const auto counted = std::ranges::find(read.rows, each, &SsdRow::place);
        const expstr::System* system =
            counted != read.rows.end() && counted->system ? &*counted->system : nullptr;
        if (const std::optional<Field> field = field_named(label)) {
            if (std::ranges::count(ssd_row_fields, *field) > 0) {
                table.set_row(top + each, {label, count});
            }
        } else if (system == nullptr || (count.empty() && system->boxes == 0)) {
            table.set(top + each, 0, label);
        } else {
            const bool is_text = !count.empty() && !read_box_count(count);
            table.set_row(top + each,
                          {system->name, is_text ? Cell(count) : number(system->boxes)});
        }
    }
    return table;
}

expstr::Group ssd_group_of(std::string_view name) {
    const expstr::NameReading reading = expstr::read_name(name);
    return reading.kind == nullptr || reading.kind->group == expstr::Group::note
               ? expstr::Group::other
               : reading.kind->group;
}

/// Finds each system a row: its own, then a spare one in its group, then one of its group whose
/// system the ship lacks, and then any that is left.
class SsdRows {
public:
    explicit SsdRows(const Table& old) : table_(old.rows(), 2) {
        expstr::Group group = expstr::Group::other;
        for (int row = 0; row < old.rows(); ++row) {
            const std::string label(trim(cell_text(old.at(row, 0))));
            group = label.empty() ? group : ssd_group_of(label);
            const std::string kept = count_in_name(label) ? "" : label; // "Lab x5" would count.
            table_.set(row, 0, kept);
            free_.push_back({row, name_key(kept), group});
        }
    }

    Table filled(std::vector<std::pair<std::string, std::string>> systems) && {
        place(systems, [](const Free& row, const Free& wanted) { return row.key == wanted.key; });
        place(systems, [](const Free& row, const Free& wanted) {
            return row.key.empty() && row.group == wanted.group;
        });
        place(systems,
              [](const Free& row, const Free& wanted) { return row.group == wanted.group; });
        place(systems, [](const Free& row, const Free& /*wanted*/) { return row.key.empty(); });
        place(systems, [](const Free& /*row*/, const Free& /*wanted*/) { return true; });
        if (!systems.empty()) {
            throw InputError(words::ssd_lacks_rows(systems.size(), table_.rows()));
        }
        return std::move(table_);
    }

private:
    struct Free {
        int row;
        std::string key;
        expstr::Group group;
    };

    void place(std::vector<std::pair<std::string, std::string>>& systems,
               bool (*suits)(const Free&, const Free&)) {
        std::vector<std::pair<std::string, std::string>> left;
        for (auto& [name, count] : systems) {
            const Free wanted{0, name_key(name), ssd_group_of(name)};
            const auto row =
                std::ranges::find_if(free_, [&](const Free& each) { return suits(each, wanted); });
            if (row == free_.end()) {
                left.emplace_back(std::move(name), std::move(count));
            } else {
                const std::optional<Field> field = field_named(name);
                table_.set_row(row->row,
                               {name, field ? cell_for(*field, count) : number_or_text(count)});
                free_.erase(row);
            }
        }
        systems = std::move(left);
    }

    Table table_;
    std::vector<Free> free_;
};

Vessel only_vessel(Host& host) {
    const Table house_rules = house_rules_table(host);
    return read_yard(ssd_as_yard(host, house_rules), chart_rules_of(house_rules)).ships.at(0);
}

} // namespace

bool is_ssd_in_front(Host& host) {
    const std::optional<Area> area = host.named("Systems");
    return area && area->sheet == host.active_sheet();
}

Vessel vessel_on_ssd(Host& host) {
    Vessel ship = only_vessel(host);
    require_sound(ship);
    return ship;
}

void paste_onto_ssd(Host& host, std::string_view text) {
    Pasted pasted = read_pasted(text);
    if (pasted.ships.size() > 1) {
        throw InputError(words::ssd_takes_one_ship(pasted.ships.size()));
    }
    PastedShip& ship = pasted.ships.front();
    if (ship.systems.empty() || !ship.fields[Field::based_on].empty()) {
        throw InputError(words::ssd_takes_whole_ship());
    }
    for (const Stat stat : expstr::all_stats) { // The sheet has one cell for both.
        std::string& own = ship.fields[field_of(Field::overridden, stat)];
        own = own.empty() ? ship.fields[field_of(Field::printed, stat)] : own;
    }
    for (const auto& [field, name] : ssd_cells) {
        if (const std::optional<Area> cell = host.named(name)) {
            write_one(host, cell->part(0, 0), cell_for(field, ship.fields[field]));
        }
    }
    for (const Field field : ssd_row_fields) {
        if (!ship.fields[field].empty()) {
            ship.systems.emplace_back(label_of(field), ship.fields[field]);
        }
    }
    const Area area = systems_area(host);
    host.write(area, SsdRows(host.read(area)).filled(ship.systems));
    std::vector<words::Disagreement> totals;
    note_total(totals, ship, only_vessel(host));
    report_paste(host, pasted, totals);
}

} // namespace starwright::sheet
