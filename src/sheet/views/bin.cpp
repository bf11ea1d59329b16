// The GRID functions for keeping ships: a row of the Ship Bin, two side by side, and a record
// sheet.

#include "base/join.hpp"
#include "grid/advice/measures.hpp"
#include "grid/advice/slowing.hpp"
#include "grid/rules/legality.hpp"
#include "grid/text/notation.hpp"
#include "messages/card.hpp"
#include "messages/count.hpp"
#include "messages/part.hpp"
#include "picture/card_scene.hpp"
#include "report/grid_ship.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/ship_argument.hpp"
#include "sheet/views/columns.hpp"
#include "sheet/views/shapes.hpp"

namespace starwright::sheet {
namespace {

std::string arrow_and_count(std::optional<grid::Facing> side, std::int64_t count) {
    constexpr std::array<std::string_view, grid::facings.size()> arrows{"▲", "►", "▼", "◄"};
    return cat(side ? arrows.at(static_cast<std::size_t>(*side)) : "?", count);
}

constexpr int first_side_column = column_in(summary_columns, "weapons_north");
constexpr int side_columns = static_cast<int>(grid::facings.size());

void set_verdict(Table& row, const std::vector<grid::Finding>& findings, std::string first) {
    row.set(0, column_in(summary_columns, "verdict"), report::short_verdict(findings));
    row.set(0, column_in(summary_columns, "severity"), worst_severity(findings));
    row.set(0, column_in(summary_columns, "to_mend"), std::move(first));
}

void set_weapons(Table& row, const grid::Ship& ship) {
    for (int column = first_side_column; column < row.columns(); ++column) {
        row.set(0, column, 0.0);
    }
    picture::Broadside all;
    std::vector<std::string> sides;
    for (const picture::Broadside& side : picture::broadsides(ship)) {
        all.weapons += side.weapons;
        all.shots += side.shots;
        sides.push_back(arrow_and_count(side.facing, side.weapons));
        if (side.facing) {
            const int column = first_side_column + static_cast<int>(*side.facing);
            row.set(0, column, number(side.weapons));
            row.set(0, column + side_columns, number(side.shots));
        }
    }
    row.set(0, column_in(summary_columns, "weapons"), number(all.weapons));
    row.set(0, column_in(summary_columns, "shots"), number(all.shots));
    row.set(0, column_in(summary_columns, "by_side"), join(sides, " "));
}

Result summary_row(const Range& ship, const Optional& rules) {
    Table row(1, summary_columns.size());
    try {
        const ShipArgument given = read_submission(ship, rules);
        if (given.is_blank()) {
            return row;
        }
        const std::vector<grid::Finding> findings = grid::inspect(given, given.rules);
        set_verdict(row, findings,
                    findings.empty() ? "" : report::message(findings.front(), given, given.rules));
        if (given.unreadable.empty()) {
            set_weapons(row, given.ship);
        }
    } catch (const Fault& error) {
        set_verdict(row, {{grid::Code::unreadable}}, error.reason());
    }
    return row;
}

constexpr int pair_side = grid::game_grid_side;

bool fits_pair(grid::Box box) {
    return std::max(box.width, box.height) <= pair_side;
}

grid::Shift to_middle(grid::Box box) {
    return {(pair_side - box.height) / 2 + 1 - box.top, (pair_side - box.width) / 2 + 1 - box.left};
}

/// Where each ship stands on its grid: lined up if the two then fit, and otherwise in the middle.
std::array<grid::Shift, 2> pair_shifts(const grid::Ship& ship, const grid::Ship& other) {
    if (ship.size() > 0 && other.size() > 0) {
        const grid::Shift onto = grid::best_overlap(ship, other);
        const grid::Box box = other.drawing();
        const grid::Box both = ship.drawing()
                                   .with(onto.of({box.top, box.left}))
                                   .with(onto.of({box.bottom(), box.right()}));
        if (fits_pair(both)) {
            const grid::Shift middle = to_middle(both);
            return {{middle, {middle.south + onto.south, middle.east + onto.east}}};
        }
    }
    return {to_middle(ship.drawing()), to_middle(other.drawing())};
}

/// Row 0 and column `left` take the ship's own names for its squares.
void set_board(Table& pair, int left, const grid::Ship& ship, grid::Shift shift) {
    for (int place = 1; place <= pair_side; ++place) {
        const grid::Square own{place - shift.south, place - shift.east};
        if (own.column >= 1 && own.column <= grid::last_square.column) {
            pair.set(0, left + place, grid::column_name(own.column));
        }
        if (own.row >= 1 && own.row <= grid::last_square.row) {
            pair.set(place, left, cat(own.row));
        }
    }
    for (const grid::Compartment& compartment : ship.compartments()) {
        const grid::Square at = shift.of(compartment.square);
        pair.set(at.row, left + at.column, grid::spell(compartment));
    }
    for (const grid::Square wing : ship.wings()) {
        pair.set(shift.of(wing).row, left + shift.of(wing).column, cat(grid::wing_mark));
    }
}

Result side_by_side(const Range& ship, const Range& other, const Optional& rules) {
    const std::array ships{read_ship(ship, rules).ship, read_ship(other, rules).ship};
    const std::array<grid::Shift, 2> shifts = pair_shifts(ships[0], ships[1]);
    Table pair(pair_side + 1, 2 * (pair_side + 1));
    for (std::size_t i = 0; i < ships.size(); ++i) {
        if (ships.at(i).size() == 0) {
            continue;
        }
        if (!fits_pair(ships.at(i).drawing())) {
            return NoAnswer{say(
                msg::part::will_not_fit, ships.at(i).drawing().width, ships.at(i).drawing().height,
                counted(pair_side, msg::count::columns), counted(pair_side, msg::count::rows))};
        }
        set_board(pair, static_cast<int>(i) * (pair_side + 1), ships.at(i), shifts.at(i));
    }
    return pair;
}

Result slowing_table(const Range& ship, const Optional& rules, const Optional& rows) {
    const ShipArgument given = read_ship(ship, rules);
    Rows table;
    if (!given.is_blank()) {
        const grid::Stats stats = grid::stats_of(given.ship, given.rules);
        if (!stats.drag) {
            return NoAnswer{report::explain_too_wide(stats.counts.width, given.rules)};
        }
        const grid::Slowing slowing = grid::slowing_of(given.ship, stats, given.rules);
        table.push_back({slowing.counts_thrusters ? say(msg::card::thrusters_lost)
                                                  : say(msg::card::thrust_lost),
                         say(msg::card::movement_heading, *stats.drag)});
        for (const grid::Slowing::Band& band : slowing.bands) {
            table.push_back({band.least == band.most
                                 ? std::to_string(band.least)
                                 : say(msg::card::from_to, band.least, band.most),
                             number(band.movement)});
        }
    }
    return list_table(table, 2, rows.whole_or(0));
}

} // namespace

void add_bin_functions(Catalog& catalog) {
    catalog.add("GRID_SUMMARY",
                "For the workbooks: an array of 14: verdict; 0 clear, 1 warned, 2 illegal; what to "
                "mend first; weapons; shots; sides; weapons N, E, S, W; shots N, E, S, W.",
                {R"(INDEX(GRID_SUMMARY("WP^ / AM^ / BR / TH");1;5))", "4"},
                {ship_help, grid_rules_help}, summary_row);

    catalog.add("GRID_SIDEBYSIDE",
                "For the workbooks: two ships, each as GRID_BOARD shows it, but lined up so that "
                "the most parts stand on the same squares.",
                {R"(INDEX(GRID_SIDEBYSIDE("BR / TH";"WP^ / BR / TH");11;32))", "BR"},
                {ship_help, {"other", "The ship to show beside it."}, grid_rules_help},
                side_by_side);

    catalog.add("GRID_SLOWING",
                "For the workbooks: a ship's Movement as it loses thrusters, at its present Drag. "
                "If its thrusters differ, it goes by Thrust lost. An array of 2 columns.",
                {R"(INDEX(GRID_SLOWING(". WP^ . / RE BR BA / TH . TH");3;2))", "5"},
                {ship_help, grid_rules_help, list_rows_help}, slowing_table);
}

} // namespace starwright::sheet
