// The GRID functions that give a ship back, as cells or as text.

#include "base/phrase.hpp"
#include "grid/layout.hpp"
#include "grid/text/writer.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/grid_results.hpp"
#include "sheet/ship_argument.hpp"

namespace starwright::sheet {
namespace {

Result centre(const ShipArgument& given, std::int64_t columns, std::int64_t rows) {
    Table blank = result_table(rows, columns);
    if (given.is_blank()) {
        return blank;
    }
    const std::optional<grid::Layout> layout =
        grid::centred(given.ship, blank.columns(), blank.rows());
    if (!layout) {
        const grid::Box drawing = given.ship.drawing();
        return NoAnswer{cat("The drawing is ", drawing.width, " wide and ", drawing.height,
                            " long, and won't fit in ", counted(columns, "column"), " and ",
                            counted(rows, "row"), ". Ask for a larger grid.")};
    }
    return grid_table({1, 1, blank.rows(), blank.columns()}, *layout, "");
}

} // namespace

void add_drawing_functions(Catalog& catalog) {
    catalog.add(
        "GRID_NAME", "The name on the Name: line of a ship given as text, or a blank.",
        {R"(GRID_NAME("Name: Dart"&CHAR(10)&"RE BR BA"))", "Dart"}, {ship_help, grid_rules_help},
        [](const Range& ship, const Optional& rules) -> Result {
            return for_ship(ship, rules, [](const ShipArgument& given) { return given.name; });
        });

    catalog.add(
        "GRID_CENTER",
        "The ship in the middle of a grid, as the game master places it. #N/A if it won't fit. An "
        "array: enter it with Ctrl+Shift+Enter.",
        {R"(INDEX(GRID_CENTER(". WP^ . / RE BR BA / TH . TH");10;10))", "BR"},
        {ship_help,
         {"columns", "The grid's width: 20 unless given."},
         {"rows", "The grid's height: 20 unless given."},
         grid_rules_help},
        [](const Range& ship, const Optional& columns, const Optional& rows,
           const Optional& rules) -> Result {
            const ShipArgument given = read_ship(ship, rules);
            const std::int64_t width = columns.whole_or(20, 1);
            return centre(given, width, rows.whole_or(20, 1));
        });

    catalog.add(
        "GRID_MIRROR",
        "A whole ship from its west half. Facings are flipped, and the bridge's twin is a hull. An "
        "array: enter it with Ctrl+Shift+Enter.",
        {R"(INDEX(GRID_MIRROR("WP< BR";TRUE());1;3))", "WP>"},
        {{"half", "The west half, in cells or as text. Its east edge is the line of symmetry."},
         {"shared",
          "TRUE if the half's last column is the ship's centre line, and is not repeated."},
         grid_rules_help},
        [](const Range& half, const Optional& shared, const Optional& rules) -> Result {
            const grid::Ship west = read_ship(half, rules).ship;
            const bool on_line = shared.flag();
            const grid::Box whole{1, 1, west.frame().height,
                                  grid::mirrored_width(west.frame().width, on_line)};
            return grid_table(whole, grid::mirrored(west, on_line), "");
        });

    catalog.add(
        "GRID_DRAW",
        "The ship as aligned text, with column letters and row numbers. Show it in a fixed-width "
        "font, with Wrap Text on.",
        {R"(SUBSTITUTE(GRID_DRAW(". Gun-N / . Bridge");CHAR(10);" / "))", "  B / 1 WP^ / 2 BR"},
        {ship_help, grid_rules_help}, [](const Range& ship, const Optional& rules) -> Result {
            return for_ship(ship, rules, [](const ShipArgument& given) {
                return grid::write_drawing(given.ship);
            });
        });

    catalog.add("GRID_POST",
                "A forum post with the ship's name, drawing and stats. Every GRID function can "
                "read it back.",
                {R"(GRID_CHECK(GRID_POST(". WP^ . / RE BR BA / TH . TH";"Dart")))",
                 "Legal. No errors and no warnings. Claimed and found right: Movement, Regen, "
                 "Energy, Thrust and Drag."},
                {ship_help,
                 {"name", "The ship's name. Without it, the ship keeps the name that it has."},
                 grid_rules_help},
                [](const Range& ship, const Optional& name, const Optional& rules) -> Result {
                    return for_ship(ship, rules, [&](const ShipArgument& given) {
                        const std::optional<Text> new_name = name.value();
                        return grid::write_post(
                            given.ship, new_name ? new_name->text() : given.name, given.rules);
                    });
                });
}

} // namespace starwright::sheet
