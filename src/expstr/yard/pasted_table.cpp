#include "expstr/yard/pasted.hpp"

#include "base/phrase.hpp"
#include "base/text.hpp"
#include "expstr/ssd/ssd.hpp"
#include "input/count.hpp"
#include "input/delimited.hpp"
#include "input/headings.hpp"
#include "input/quotations.hpp"
#include "input/ship_names.hpp"
#include "messages/play_sheet.hpp"
#include "messages/yard_command.hpp"

#include <set>
#include <utility>

namespace starwright::yard {
namespace {

/// Where no column is headed Ship or Name, the first of these that there is holds the names.
constexpr std::string_view other_name_headings =
    " shiptype shipclass designation unit design variant model hulltype type class ";

constexpr std::string_view internals_heading = " internals ";

const std::string& text_in(const Table::Entry& entry) {
    return std::get<std::string>(entry.cell);
}

/// A label is read for each of its cells, so a very long one is cut.
std::string label_in(const Cell& cell) {
    constexpr std::size_t longest_label = 200;
    return std::string(first_characters(std::get<std::string>(cell), longest_label));
}

std::string row_text(input::Row row) {
    std::vector<std::string> texts;
    for (const Table::Entry& entry : row) {
        texts.push_back(text_in(entry));
    }
    return join(texts, ", ");
}

bool is_label_of_a_column(std::string_view text) {
    return !has_any(text, ":") &&
           (is_known_label(text) || input::is_heading(text, input::heading::system) ||
            input::is_heading(text, input::heading::count) ||
            input::is_heading(text, other_name_headings));
}

struct TableColumns {
    int heading_row = -1; // if there is one
    int width = 0;
    int ship = 0;
    std::optional<int> empire{};
    std::optional<input::SystemColumns> systems{};
    std::optional<int> internals{};
};

/// None unless the row heads a table that names ships.
std::optional<TableColumns> columns_of(input::Row row) {
    const auto is_figure = [](const Table::Entry& entry) {
        return scan_number(text_in(entry)).has_value();
    };
    if (row.size() < 2 || std::ranges::any_of(row, is_figure)) {
        return std::nullopt;
    }
    const auto known = std::ranges::count_if(row, is_label_of_a_column, text_in);
    TableColumns columns{.heading_row = row.front().row,
                         .empire = input::column_headed(row, " empire race "),
                         .systems = input::system_columns(row)};
    columns.internals =
        columns.systems ? std::nullopt : input::column_headed(row, internals_heading);
    std::optional<int> ship = input::column_headed(row, input::heading::ship);
    ship = ship || columns.systems ? ship : input::column_headed(row, other_name_headings);
    // Under any other heading, or none, the names are in the first column.
    if (!ship && !columns.systems && !has_any(text_in(row.front()), ":") &&
        (row.front().column > 0 || !is_label_of_a_column(text_in(row.front())))) {
        ship = 2 * known > std::ssize(row) ? std::optional(0) : std::nullopt;
    }
    columns.ship = ship.value_or(0);
    return ship && known > 1 ? std::optional(columns) : std::nullopt;
}

/// With no heading, a row such as "Red, CA, Hull, 84" or "CA, Hull, 84" starts a table.
std::optional<TableColumns> usual_columns(input::Row row, int width) {
    const int last = row.back().column;
    if (std::ssize(row) != last + 1 || last < 2 || last > 3 || has_any(text_in(row[0]), ":") ||
        input::read_count(text_in(row[1])) || !input::read_count(text_in(row.back())) ||
        field_named(text_in(row[0])) || !expstr::is_familiar_system(text_in(row[row.size() - 2]))) {
        return std::nullopt;
    }
    return TableColumns{.width = width,
                        .ship = last - 2,
                        .empire = last == 3 ? std::optional(0) : std::nullopt,
                        .systems = input::SystemColumns{last - 1, last}};
}

/// The total takes in the other columns' internals, such as impulse.
void add_internals(PastedShip& ship, std::string_view typed, std::string_view row) {
    std::optional<std::int64_t> rest = input::read_count(typed);
    std::int64_t strength = rest.value_or(0) + std::ssize(expstr::tracks);
    for (const auto& [name, count] : ship.systems) {
        const expstr::Role role = expstr::read_name(name).role;
        const std::int64_t boxes = input::read_count(count).value_or(0);
        if (role == expstr::Role::excdam) {
            strength += boxes;
        } else if (rest && role != expstr::Role::ignored && !expstr::is_track(role)) {
            *rest -= boxes;
        }
    }
    if (!rest || *rest < 0) {
        throw Fault(msg::yard_command::pasted_bad_internals, quote(row, 60));
    }
    ship.systems.emplace_back(say(msg::yard_command::other_systems_label), cat(*rest));
    ship.stated_strength = strength;
    ship.from_totals = true;
}

class TableReader {
public:
    TableReader(const Table& cells, std::span<const int> widths, TableColumns columns)
        : cells_(&cells), widths_(widths), columns_(columns) {}

    Pasted read(std::span<const input::Row> rows) && {
        for (const input::Row row : rows) {
            if (const std::optional<TableColumns> next = columns_of(row);
                next && is_label_of_a_column(cells_->text_at(row.front().row, next->ship))) {
                columns_ = *next;
            } else if (!input::is_total(text_in(row.front())) &&
                       !input::is_total(text(row, columns_.ship))) {
                read_row(row);
            }
        }
        pasted_.skipped_columns = {unread_columns_.begin(), unread_columns_.end()};
        return std::move(pasted_);
    }

private:
    [[nodiscard]] std::string text(input::Row row, std::optional<int> column) const {
        const std::string typed = column ? cells_->text_at(row.front().row, *column) : "";
        return typed == "\"" ? "" : typed; // a ditto
    }

    [[nodiscard]] int width() const {
        return columns_.heading_row < 0 ? columns_.width
                                        : widths_[static_cast<std::size_t>(columns_.heading_row)];
    }

    /// A title or a line of chat has one cell, or has neither a figure nor all the cells.
    [[nodiscard]] bool is_of_a_ship(input::Row row) const {
        const bool has_figure = std::ranges::any_of(row, [this](const Table::Entry& entry) {
            return entry.column != columns_.ship && has_digit(text_in(entry).substr(0, 2));
        });
        return row.size() > 1 &&
               (has_figure || widths_[static_cast<std::size_t>(row.front().row)] == width());
    }

    void read_row(input::Row row) {
        if (!is_of_a_ship(row)) {
            // A table of systems may name a ship once, on a row of its own.
            const bool names_ship = columns_.systems && row.back().column == columns_.ship &&
                                    widths_[static_cast<std::size_t>(row.front().row)] >= width();
            if (names_ship) {
                ship_of(row);
            } else {
                pasted_.skipped.push_back(row_text(row));
            }
            return;
        }
        if (row.back().column >= width()) {
            throw Fault(msg::yard_command::pasted_row_too_long, quote(row_text(row), 60));
        }
        if (columns_.systems && text(row, columns_.systems->names).empty()) {
            pasted_.skipped.push_back(row_text(row));
            return;
        }
        PastedShip& ship = ship_of(row);
        for (const Table::Entry& entry : row) {
            read_cell(ship, entry, row);
        }
        if (const std::string internals = text(row, columns_.internals); !internals.empty()) {
            add_internals(ship, internals, row_text(row));
        }
    }

    void read_cell(PastedShip& ship, const Table::Entry& entry, input::Row row) {
        const int column = entry.column;
        const std::optional<input::SystemColumns>& systems = columns_.systems;
        if (column == columns_.ship || column == columns_.empire || column == columns_.internals ||
            (systems && column == systems->names)) {
            return;
        }
        if (systems && column == systems->counts) {
            if (!ship.add({text(row, systems->names), text_in(entry)})) {
                pasted_.skipped.push_back(row_text(row));
            }
            return;
        }
        const std::string label = label_in(cells_->at(columns_.heading_row, column));
        // Beside each system stands its own remark or number, but a ship's detail may stand there
        // too.
        const bool is_read = systems
                                 ? field_named(label) && field_named(label) != Field::notes
                                 : !name_key(label).empty() && field_named(label) != Field::ship &&
                                       !input::is_heading(label, input::heading::count);
        if (!is_read || !ship.add({label, text_in(entry)})) {
            unread_columns_.insert(label.empty() ? say(msg::yard_command::column_number, column + 1)
                                                 : label);
        }
    }

    /// Several empires have a CA, so the empire is part of the name.
    PastedShip& ship_of(input::Row row) {
        std::vector<PastedShip>& ships = pasted_.ships;
        const std::string own = text(row, columns_.ship);
        if (own.empty()) { // A table may name a ship on its first row only.
            if (ships.empty() || !columns_.systems) {
                throw Fault(msg::yard_command::pasted_row_without_ship, quote(row_text(row), 60));
            }
            return ships[last_];
        }
        const std::string empire = text(row, columns_.empire);
        if (std::exchange(last_name_, own) == own && columns_.systems && empire.empty()) {
            return ships[last_];
        }
        const std::string name =
            input::ship_key(own).starts_with(input::ship_key(empire)) ? own : cat(empire, " ", own);
        const auto [found, is_new] = places_.try_emplace(input::ship_key(name), ships.size());
        if (is_new) {
            PastedShip& ship = ships.emplace_back();
            ship.fields[Field::ship] = name;
            ship.fields[Field::empire] = empire;
        } else if (!columns_.systems) {
            throw Fault(msg::yard_command::pasted_twice, name);
        }
        last_ = found->second;
        return ships[last_];
    }

    const Table* cells_;
    std::span<const int> widths_;
    TableColumns columns_;
    Pasted pasted_;
    std::set<std::string> unread_columns_;
    std::map<std::string, std::size_t> places_;
    std::size_t last_ = 0;
    std::string last_name_; // without its empire
};

/// As the shipyard itself is laid out: names across the first row, and labels down the first
/// column.
bool has_ships_across(std::span<const input::Row> rows) {
    const input::Row top = rows.front();
    const std::string& corner = text_in(top.front());
    // Under any other corner, or none, only several columns of counts show that it is such a table.
    if (!input::is_heading(corner, input::heading::ship) &&
        !input::is_heading(corner, input::heading::system) &&
        (rows.size() < 2 || rows[1].size() < 3 || rows[1].back().column != top.back().column ||
         is_known_label(corner) || !input::read_count(text_in(rows[1].back())))) {
        return false;
    }
    constexpr std::size_t most_looked_at = 50;
    const auto below = rows.subspan(1, std::min(rows.size() - 1, most_looked_at));
    const auto down = std::ranges::count_if(
        below, [](input::Row row) { return is_known_label(text_in(row.front())); });
    const auto across = std::ranges::count_if(top.subspan(1), is_label_of_a_column, text_in);
    return 2 * down > std::ssize(below) &&
           down * (std::ssize(top) - 1) > across * std::ssize(below);
}

Pasted read_sideways(const Table& cells, input::Row names, int labels) {
    Pasted pasted;
    std::map<int, std::size_t> ships; // by column
    for (const Table::Entry& name : names) {
        if (name.column > labels && !input::is_total(text_in(name)) &&
            field_named(text_in(name)) != Field::notes) {
            ships[name.column] = pasted.ships.size();
            pasted.ships.emplace_back().fields[Field::ship] = text_in(name);
        }
    }
    for (const input::Row row : cells.by_row()) {
        bool is_read = row.front().column == labels;
        for (const Table::Entry& entry : row.subspan(1)) {
            const auto ship = ships.find(entry.column);
            if (entry.row > names.front().row && ship != ships.end()) {
                is_read = is_read && pasted.ships[ship->second].add(
                                         {label_in(row.front().cell), text_in(entry)});
            }
        }
        if (!is_read && row.front().row > names.front().row) {
            pasted.skipped.push_back(row_text(row));
        }
    }
    return pasted;
}

void rewrite_as_list(std::vector<input::PostLine>& lines, int depth, const Table& cells,
                     int heading_row, input::SystemColumns columns) {
    for (int row = 0; input::PostLine & line : lines) {
        if (line.depth != depth || row++ < heading_row) {
            continue;
        }
        const std::string name = cells.text_at(row - 1, columns.names);
        const std::string count = cells.text_at(row - 1, columns.counts);
        if (!name.empty() && !count.empty()) {
            line.text =
                input::is_heading(name, input::heading::system) ? "" : cat(name, "\t", count);
        }
    }
    std::erase_if(lines,
                  [](const input::PostLine& line) { return trim(line.text, " \t,;|").empty(); });
}

} // namespace

Ship ship_of_totals(std::span<const Item> items, const expstr::Rules& rules) {
    PastedShip given;
    std::string internals;
    for (const Item& item : items) {
        if (input::is_heading(item.label, internals_heading)) {
            internals = item.value;
        } else if (!given.add(item)) {
            given.systems.emplace_back(item.label, item.value); // So that it is named as a fault.
        }
    }
    add_internals(given, internals, given.fields[Field::ship]);
    std::string& name = given.fields[Field::ship];
    name = name.empty() ? say(msg::play_sheet::unnamed_ship) : name;
    Table table(static_cast<int>(given.systems.size()) + 2, 2);
    int row = 0;
    for (const Field field : {Field::ship, Field::tech}) {
        table.set_row(row++, {cat(label_of(field)), given.fields[field]});
    }
    for (const auto& [system, count] : given.systems) {
        table.set_row(row++, {system, number_or_text(count)});
    }
    return read_yard(table, rules).ships.at(0);
}

std::optional<Pasted> read_pasted_table(std::vector<input::PostLine>& lines) {
    const int depth = input::own_depth(lines, [](std::string_view text) {
        const std::vector<std::string> cells = input::cells_of(text, "\t|;,:");
        return cells.size() > 1 && std::ranges::any_of(cells, is_label_of_a_column);
    });
    std::vector<input::PostLine> own;
    std::ranges::copy_if(lines, std::back_inserter(own),
                         [depth](const input::PostLine& line) { return line.depth == depth; });
    const auto [cells, widths] = input::read_delimited(own);
    const std::vector<input::Row> rows = cells.by_row();
    std::vector<std::string> above; // what may be a ship's, and stands above the table
    for (std::span<const input::Row> rest = rows; !rest.empty(); rest = rest.subspan(1)) {
        const input::Row row = rest.front();
        const auto at = static_cast<std::size_t>(row.front().row);
        const std::optional<TableColumns> columns = columns_of(row);
        if (const std::optional<input::SystemColumns> listed = input::system_columns(row);
            listed && !columns) {
            rewrite_as_list(lines, depth, cells, row.front().row, *listed);
            return std::nullopt;
        }
        std::optional<Pasted> found;
        if (!input::system_columns(row) && has_ships_across(rest)) {
            const int labels = std::min(row.front().column, rest[1].front().column);
            if (row.back().column < labels + 2) { // It is one ship's list.
                return std::nullopt;
            }
            found = read_sideways(cells, row, labels);
        } else if (columns && rest.size() > 1) {
            found = TableReader(cells, widths, *columns).read(rest.subspan(1));
        } else if (const std::optional<TableColumns> usual = usual_columns(row, widths[at])) {
            found = TableReader(cells, widths, *usual).read(rest);
        }
        if (found) {
            found->skipped.insert(found->skipped.begin(), above.begin(), above.end());
            return found;
        }
        if (const std::string& text = own[at].text;
            has_any(text, ":") && is_known_label(split(text, ":").front())) {
            above.push_back(text);
        }
    }
    return std::nullopt;
}

} // namespace starwright::yard
