#include "workbook/commands/bin_list.hpp"

#include "base/phrase.hpp"
#include "input/ship_names.hpp"
#include "messages/clash.hpp"
#include "messages/command.hpp"
#include "workbook/clash.hpp"
#include "workbook/contract.hpp"
#include "workbook/list_tab.hpp"

#include <boost/crc.hpp>

#include <algorithm>
#include <numeric>

namespace starwright::workbook {
namespace {

/// Ties a row, by what it holds, to a grid and the name that the ship has there. So the tie follows
/// the row through a sort, and ends when the row is edited or the ship is renamed.
std::string tie_between(const BinRow& row, const Board& board, std::string_view name) {
    const std::string all =
        cat(row.name, "\n", row.design, "\n", board.area.sheet, "\n", input::ship_key(name));
    boost::crc_32_type check;
    check.process_bytes(all.data(), all.size());
    return cat(check.checksum(), " at ");
}

} // namespace

Bin::Bin(Host& host) : host_(&host) {
    const std::optional<Area> names = host.named(names::bin_names);
    const std::optional<Area> ships = host.named(names::bin_ships);
    if (!names || !ships) {
        throw Fault(msg::command::no_bin);
    }
    ships_ = ships->part(0, 0, ships->height);
    names_ = ships_;
    names_.left = names->left; // A row is a ship, whatever became of either name's ends.
    const Table name_cells = host.read(names_);
    const Table ship_cells = host.read(ships_);
    for (int row = 0; row < ships_.height; ++row) {
        const std::string design = cell_text(ship_cells.at(row, 0));
        rows_.push_back({name_cells.text_at(row, 0), is_blank_text(design) ? "" : design});
    }
}

std::vector<std::size_t> Bin::rows_named(std::string_view name) const {
    const std::string key = input::ship_key(name);
    std::vector<std::size_t> found;
    for (std::size_t row = 0; row < rows_.size() && !key.empty(); ++row) {
        if (!rows_[row].name.empty() && input::ship_key(rows_[row].name) == key) {
            found.push_back(row);
        }
    }
    return found;
}

sheet::ShipArgument Bin::ship_in(std::size_t row) const {
    const sheet::Input design = host_->read(ships_.part(static_cast<int>(row), 0));
    sheet::ShipArgument ship = read_under_house_rules(*host_, design);
    if (ship.is_blank()) {
        throw Fault(msg::command::row_has_no_design, rows_[row].name);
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
        if (input::ship_key(rows_[row].name) == input::ship_key(ship.name)) {
            return row;
        }
        numbered = is_taken && input::is_namesake(rows_[row].name, ship.name) ? row : numbered;
    }
    return numbered;
}

/// In a list of ours, a row with only a note or counts in it is in use too.
std::vector<std::size_t> Bin::empty_rows() const {
    std::vector<std::size_t> found(rows_.size());
    std::iota(found.begin(), found.end(), 0);
    if (holds_a_plan(*host_, ships_.sheet)) {
        found = rows_with_nothing_typed(*host_, ships_);
    }
    std::erase_if(found, [this](std::size_t row) { return rows_[row] != BinRow{}; });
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
                         : settle(*host_, {say(msg::clash::bin_has_others.for_count(names.size()),
                                               some_quoted(names)),
                                           can_replace});
}

std::vector<std::optional<std::size_t>> Bin::add(std::span<const BinRow> ships, Tally& tally) {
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
            ++tally.passed_over;
            continue;
        }
        const bool replaces = clashes && choice == Choice::replace;
        if (!replaces && needed++ >= empty.size()) {
            continue;
        }
        const std::size_t row = replaces ? held.front() : empty[needed - 1];
        const auto is_taken = [this](std::string_view name) { return !rows_named(name).empty(); };
        rows_[row] = {replaces ? ship.name : input::free_name(ship.name, is_taken), ship.design};
        places.emplace_back(row);
        ++(replaces ? tally.replaced : tally.added);
        changed.push_back(row);
    }
    if (needed > empty.size()) {
        throw Fault(msg::command::bin_is_full, needed, empty.size());
    }
    write(changed);
    return places;
}

void Bin::replace(std::size_t row, const BinRow& ship) {
    rows_.at(row) = ship;
    write({&row, 1});
}

std::vector<Area> Bin::cells_of(std::size_t row) const {
    const int at = static_cast<int>(row);
    if (holds_a_plan(*host_, ships_.sheet)) {
        return {{ships_.sheet, ships_.top + at, 0, 1, columns_in_any_calc}};
    }
    return {names_.part(at, 0), ships_.part(at, 0)};
}

std::size_t Bin::duplicate(std::size_t ship, std::string_view name) {
    const std::vector<std::size_t> empty = empty_rows();
    if (empty.empty()) {
        throw Fault(msg::command::bin_is_full, 1, 0);
    }
    const std::vector<Area> to = cells_of(empty.front());
    for (std::size_t at = 0; const Area from : cells_of(ship)) {
        put_typed(*host_, to.at(at++), host_->read_typed(from));
    }
    replace(empty.front(), {std::string(name), rows_.at(ship).design});
    return empty.front();
}

void Bin::rename(std::size_t ship, std::string_view name) {
    const BinRow old = rows_.at(ship);
    const bool was_the_only_one = rows_named(old.name).size() == 1;
    const std::optional<Board> board =
        host_->named(names::ship) ? std::optional(named_board(*host_)) : std::nullopt;
    const bool is_on_the_grid = board && tied_row(*board, anything_on(*host_, *board).name) == ship;
    replace(ship, {std::string(name), old.design});
    if (is_on_the_grid) {
        name_ship(*host_, *board, name);
        tie_to_row(ship, *board, name);
    }
    for (const std::string_view chooser : ship_choosers) {
        const std::optional<Area> cell = host_->named(chooser);
        if (cell && was_the_only_one &&
            input::ship_key(host_->read_typed(*cell).text_at(0, 0)) == input::ship_key(old.name)) {
            write_cell(*host_, *cell, std::string(name));
        }
    }
}

void Bin::remove(std::size_t ship) {
    replace(ship, {}); // This refuses a name or a design that is a formula.
    for (const Area cells : cells_of(ship)) {
        put_typed(*host_, cells, Table(1, 1));
    }
}

void Bin::tie_to_row(std::size_t row, const Board& board, std::string_view name) const {
    if (board.is_named) {
        host_->set_property(bin_row_property, cat(tie_between(rows_[row], board, name), row));
    }
}

std::optional<std::size_t> Bin::tied_row(const Board& board, std::string_view name) const {
    const std::string tie = board.is_named ? host_->property(bin_row_property) : "";
    std::optional<std::size_t> found;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const std::string its = tie_between(rows_[row], board, name);
        if (tie == cat(its, row) || (!found && tie.starts_with(its))) {
            found = row;
        }
    }
    return found;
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

} // namespace starwright::workbook
