// Pasted text as rows for a roster.

#include "workbook/roster/roster.hpp"

#include "base/number.hpp"
#include "base/text.hpp"
#include "expstr/chart/rules_reader.hpp"
#include "expstr/chart/typed_stat.hpp"
#include "input/delimited.hpp"
#include "input/headings.hpp"
#include "input/quotations.hpp"
#include "input/tags.hpp"
#include "messages/roster.hpp"
#include "report/paste.hpp"
#include "workbook/commands/board.hpp"

namespace starwright::workbook {
namespace {

struct RosterHeading {
    std::string_view label; // Released workbooks have these.
    std::string_view keys;
};

constexpr std::array<RosterHeading, 12> roster_headings{{
    {"Ship", input::heading::ship},
    {"Internals", " internals internal internalboxes totalinternals "},
    {"Thrusters", " thrusters thruster engines "},
    {"Compartments", " compartments compartment "},
    {"Design", " design drawing layout "},
    {"Width", " width "},
    {"ExcDam", " excdam exdam excessdamage excess "},
    {"Impulse", " impulse imp impulseboxes impulseengines "},
    {"HWARP", " hwarp "},
    {"Tech", " tech techlevel warptech "},
    {"Owner", " owner player "},
    {"BPV", " bpv pointvalue "},
}};

/// Blank for a heading that is not one of ours.
std::string_view roster_label(std::string_view heading) {
    const auto* known = std::ranges::find_if(roster_headings, [heading](const RosterHeading& each) {
        return input::is_heading(heading, each.keys);
    });
    return known == roster_headings.end() ? "" : known->label;
}

/// By column. None unless the row heads a roster's table, and not one of a ship's systems.
std::optional<std::vector<std::string>> headings_in(input::Row row) {
    std::vector<std::string> headings(static_cast<std::size_t>(row.back().column) + 1);
    int known = 0;
    bool has_systems = input::system_columns(row).has_value();
    for (const auto& [first, column, cell] : row) {
        const std::string text = input::unescaped(cell_text(cell));
        std::string_view label = roster_label(text);
        if (scan_number(text)) {
            return std::nullopt;
        }
        // Beside Ship itself, a column called Name is the player's own.
        if (name_key(text) != name_key(label) &&
            input::column_headed(row, cat(" ", name_key(label), " "))) {
            label = "";
        }
        headings[static_cast<std::size_t>(column)] = label.empty() ? text : cat(label);
        known += label.empty() ? 0 : 1;
        has_systems = has_systems || (label.empty() && expstr::is_familiar_system(text) &&
                                      !yard::field_named(text));
    }
    const auto has = [&headings](std::string_view label) {
        return std::ranges::count(headings, label) > 0;
    };
    if (!has("Ship") && roster_label(headings.front()).empty() && known > 1) {
        headings.front() = "Ship"; // Under any other heading, or none, the names come first.
    }
    const bool has_totals = has("Internals") || has("Compartments");
    return has("Ship") && known > 1 && (has_totals || !has_systems) ? std::optional(headings)
                                                                    : std::nullopt;
}

RosterTable table_headed(const std::vector<std::string>& headings) {
    RosterTable table{{{"Ship"}}, ""};
    for (const std::string& heading : headings) {
        if (!heading.empty() && std::ranges::count(headings, heading) > 1) {
            throw Fault(msg::roster::heading_twice, heading);
        }
        if (heading != "Ship" && roster_label(heading) == heading && !heading.empty()) {
            table.ships.headings.push_back(heading);
        }
    }
    const auto has = [&](std::string_view label) {
        return std::ranges::count(headings, label) > 0;
    };
    const bool is_of_grid_ships = has("Compartments") || has("Design") || has("Thrusters");
    table.list =
        has("Internals") ? names::roster_rows : (is_of_grid_ships ? names::roster_counts : "");
    return table;
}

/// Without a quotation that stands above the poster's own table.
std::vector<input::PostLine> own_lines(std::string_view text) {
    std::vector<input::PostLine> lines =
        input::read_markup(text, {.is_verbatim = [](std::string_view /*line*/) { return false; }});
    const int depth = input::own_depth(lines, [](std::string_view line) {
        return std::ranges::count_if(input::cells_of(line, "\t|;,"), [](const std::string& cell) {
                   return !roster_label(cell).empty();
               }) > 1;
    });
    std::erase_if(lines, [depth](const input::PostLine& line) { return line.depth != depth; });
    return lines;
}

void add_table_row(RosterTable& table, const std::vector<std::string>& headings, input::Row row) {
    const std::size_t at = table.ships.rows.size();
    for (const auto& [first, column, cell] : row) {
        const auto place = static_cast<std::size_t>(column);
        const bool is_headed = place < headings.size() && !headings[place].empty();
        table.ships.set(at, is_headed ? headings[place] : say(msg::roster::unheaded, column + 1),
                        input::unescaped(cell_text(cell)));
    }
}

/// Labels down the first column, as a shipyard has them, so that a variant finds its base.
Table as_shipyard(std::span<const yard::PastedShip> ships) {
    std::vector<std::string> labels;
    std::ranges::transform(yard::all_fields(), std::back_inserter(labels),
                           [](yard::Field field) { return cat(yard::label_of(field)); });
    std::map<std::pair<std::string, int>, int> rows; // A system that a ship lists twice takes two.
    std::vector<Table::Entry> entries;
    for (int column = 1; const yard::PastedShip& ship : ships) {
        for (const yard::Field field : yard::all_fields()) {
            entries.emplace_back(static_cast<int>(field), column, ship.fields[field]);
        }
        std::map<std::string, int> times;
        for (const auto& [name, count] : ship.systems) {
            const auto [row, is_new] =
                rows.try_emplace({name_key(name), times[name_key(name)]++}, labels.size());
            if (is_new) {
                labels.push_back(name);
            }
            entries.emplace_back(row->second, column, number_or_text(count));
        }
        ++column;
    }
    Table table(static_cast<int>(labels.size()), static_cast<int>(ships.size()) + 1);
    for (int row = 0; const std::string& label : labels) {
        table.set(row++, 0, label);
    }
    for (Table::Entry& entry : entries) {
        table.set(entry.row, entry.column, std::move(entry.cell));
    }
    return table;
}

} // namespace

void RosterRows::set(std::size_t row, std::string_view heading, std::string text) {
    rows.resize(std::max(rows.size(), row + 1));
    if (text.empty()) {
        return;
    }
    const auto column =
        static_cast<std::size_t>(std::ranges::find(headings, heading) - headings.begin());
    if (column == headings.size()) {
        headings.emplace_back(heading);
    }
    rows[row].resize(std::max(rows[row].size(), column + 1));
    rows[row][column] = std::move(text);
}

std::vector<RosterTable> read_roster_tables(std::string_view text) {
    const std::vector<input::PostLine> lines = own_lines(text);
    const auto [cells, widths] = input::read_delimited(lines);
    std::vector<RosterTable> tables;
    std::vector<std::string> headings;
    int width = 0;
    for (const input::Row row : cells.by_row()) {
        const auto at = static_cast<std::size_t>(row.front().row);
        const bool has_a_figure =
            std::ranges::any_of(row.subspan(1), [](const Table::Entry& entry) {
                return scan_number(cell_text(entry.cell)).has_value();
            });
        if (std::optional<std::vector<std::string>> next = headings_in(row)) {
            headings = std::move(*next);
            width = widths[at];
            tables.push_back(table_headed(headings));
        } else if (tables.empty()) {
            continue;
        } else if ((widths[at] != width && !has_a_figure) ||
                   (row.front().column == 0 && input::is_total(cell_text(row.front().cell)))) {
            tables.back().skipped.push_back(lines[at].text);
        } else if (row.back().column >= width) {
            throw Fault(msg::roster::row_too_long, lines[at].text);
        } else {
            add_table_row(tables.back(), headings, row);
        }
    }
    std::erase_if(tables, [](const RosterTable& table) { return table.ships.rows.empty(); });
    return tables;
}

RosterRows totals_of(Host& host, const yard::Pasted& pasted) {
    const yard::Yard yard =
        yard::read_yard(as_shipyard(pasted.ships), expstr::read_rules(house_rules_table(host)));
    RosterRows totals{{"Ship", "Tech", "HWARP"}};
    std::vector<report::PastedAndRead> arrivals;
    for (std::size_t row = 0; const yard::Ship& ship : yard.ships) {
        yard::require_sound(ship);
        arrivals.push_back({&pasted.ships.at(static_cast<std::size_t>(ship.column) - 1), &ship});
        const yard::Figures& figures = ship.figures.value();
        const std::int64_t excdam = ship.ssd().boxes(expstr::Role::excdam);
        // The roster counts three tracks for every ship.
        totals.set(row, "Internals",
                   cat(figures.strength -
                       expstr::explosion_strength(0, excdam, std::ssize(expstr::tracks))));
        totals.set(row, "ExcDam", cat(excdam));
        totals.set(row, "Impulse", cat(figures.impulse));
        totals.set(row, "HWARP", figures.hwarp > 0 ? cat(figures.hwarp) : "");
        for (const yard::Field field : yard::all_fields()) {
            const std::optional<double> points =
                field == yard::Field::bpv && !ship.points_are_estimated ? ship.points
                                                                        : std::nullopt;
            totals.set(row, yard::label_of(field),
                       points ? cell_text(*points) : ship.fields[field]);
        }
        ++row;
    }
    host.tell(report::about_paste(pasted, arrivals));
    return totals;
}

} // namespace starwright::workbook
