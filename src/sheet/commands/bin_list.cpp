#include "sheet/commands/bin_list.hpp"

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "sheet/clash.hpp"
#include "sheet/mend/tab.hpp"
#include "sheet/yard/field.hpp"
#include "words/clash.hpp"
#include "words/commands.hpp"

#include <algorithm>
#include <set>

namespace starwright::sheet {

Bin::Bin(Host& host) : host_(&host) {
    const std::optional<Area> names = host.named("Bin_names");
    const std::optional<Area> ships = host.named("Bin_ships");
    if (!names || !ships) {
        throw InputError(words::no_bin());
    }
    ships_ = ships->part(0, 0, ships->height);
    names_ = ships_;
    names_.left = names->left; // A row is a ship, whatever became of either name's ends.
    const Table name_cells = host.read(names_);
    const Table ship_cells = host.read(ships_);
    for (int row = 0; row < ships_.height; ++row) {
        const std::string design = cell_text(ship_cells.at(row, 0));
        rows_.push_back({std::string(trim(cell_text(name_cells.at(row, 0)))),
                         is_blank_text(design) ? "" : design});
    }
}

std::vector<std::size_t> Bin::rows_named(std::string_view name) const {
    const std::string key = vessel_key(name);
    std::vector<std::size_t> found;
    for (std::size_t row = 0; row < rows_.size() && !key.empty(); ++row) {
        if (!rows_[row].name.empty() && vessel_key(rows_[row].name) == key) {
            found.push_back(row);
        }
    }
    return found;
}

std::size_t Bin::selected_row() const {
    const Area selection = host_->selection();
    const int row = selection.top - ships_.top;
    if (selection.sheet != ships_.sheet || selection.height > 1 || row < 0 ||
        row >= ships_.height) {
        throw InputError(words::choose_bin_row());
    }
    return static_cast<std::size_t>(row);
}

ShipArgument Bin::ship_in(std::size_t row, ShipReader read) const {
    const Input design = host_->read(ships_.part(static_cast<int>(row), 0));
    ShipArgument ship = read_under_house_rules(*host_, design, read);
    if (ship.is_blank()) {
        throw InputError(words::choose_bin_row());
    }
    ship.name = rows_[row].name.empty() ? ship.name : rows_[row].name;
    return ship;
}

std::optional<std::size_t> Bin::row_holding(const BinRow& ship) const {
    // Only a name that is taken has been given a number.
    const bool is_taken = !rows_named(ship.name).empty();
    std::optional<std::size_t> numbered;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        if (rows_[row].design != ship.design) {
            continue;
        }
        if (vessel_key(rows_[row].name) == vessel_key(ship.name)) {
            return row;
        }
        numbered = is_taken && is_namesake(rows_[row].name, ship.name) ? row : numbered;
    }
    return numbered;
}

/// In a list of ours, a row with only a note or counts in it is in use too.
std::vector<std::size_t> Bin::empty_rows() const {
    std::set<std::size_t> noted;
    if (holds_a_plan(*host_, ships_.sheet)) {
        const Table typed =
            host_->read_typed({ships_.sheet, ships_.top, 0, ships_.height, columns_in_any_calc});
        for (const Table::Entry& entry : typed.entries()) {
            if (!is_blank(entry.cell)) {
                noted.insert(static_cast<std::size_t>(entry.row));
            }
        }
    }
    std::vector<std::size_t> found;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        if (rows_[row] == BinRow{} && !noted.contains(row)) {
            found.push_back(row);
        }
    }
    return found;
}

/// Of two rows with one name, neither can be told to be the one to replace.
Choice Bin::settle_clashes(std::span<const BinRow> ships) const {
    std::vector<std::string> names;
    bool can_replace = true;
    for (const BinRow& ship : ships) {
        const std::vector<std::size_t> held = rows_named(ship.name);
        if (!held.empty() && std::ranges::count(names, rows_[held.front()].name) == 0) {
            names.push_back(rows_[held.front()].name);
            can_replace = can_replace && held.size() == 1;
        }
    }
    return names.empty() ? Choice::keep_both
                         : settle(*host_, {words::bin_has_others(names), can_replace});
}

std::vector<std::optional<std::size_t>> Bin::add(std::span<const BinRow> ships) {
    const Choice choice = settle_clashes(ships);
    const std::vector<std::size_t> empty = empty_rows();
    std::vector<std::optional<std::size_t>> places;
    std::vector<std::size_t> changed;
    std::size_t needed = 0;
    for (const BinRow& ship : ships) {
        const std::vector<std::size_t> held = rows_named(ship.name);
        // Two new ships of one name are both kept, whatever was chosen for the old one.
        const bool clashes = !held.empty() && std::ranges::count(changed, held.front()) == 0;
        if (clashes && choice == Choice::skip) {
            places.emplace_back();
            continue;
        }
        const bool replaces = clashes && choice == Choice::replace;
        if (!replaces && needed++ >= empty.size()) {
            continue;
        }
        const std::size_t row = replaces ? held.front() : empty[needed - 1];
        const auto is_taken = [this](std::string_view name) { return !rows_named(name).empty(); };
        rows_[row] = {replaces ? ship.name : free_name(ship.name, is_taken), ship.design};
        places.emplace_back(row);
        changed.push_back(row);
    }
    if (needed > empty.size()) {
        throw InputError(words::bin_is_full(needed, empty.size()));
    }
    write(changed);
    return places;
}

void Bin::replace(std::size_t row, const BinRow& ship) {
    rows_.at(row) = ship;
    write({&row, 1});
}

void Bin::write(std::span<const std::size_t> rows) {
    for (const auto& [column, text] :
         {std::pair(names_, &BinRow::name), std::pair(ships_, &BinRow::design)}) {
        Table cells = host_->read(column);
        for (const std::size_t row : rows) {
            cells.set(static_cast<int>(row), 0, rows_[row].*text);
        }
        host_->write(column, cells);
    }
}

} // namespace starwright::sheet
