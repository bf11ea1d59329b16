// The GRID functions that give a ship back, as cells or as text.

#include "grid/text/layout.hpp"
#include "grid/text/writer.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/ship_argument.hpp"
#include "sheet/views/shapes.hpp"

namespace starwright::sheet {

void add_drawing_functions(Catalog& catalog) {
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

    add_ship_function(
        catalog, "GRID_DRAW",
        "The ship as aligned text, with column letters and row numbers. Show it in a fixed-width "
        "font, with Wrap Text on.",
        {R"(SUBSTITUTE(GRID_DRAW(". Gun-N / . Bridge");CHAR(10);" / "))", "  B / 1 WP^ / 2 BR"},
        [](const ShipArgument& given) { return grid::write_drawing(given.ship); });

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
