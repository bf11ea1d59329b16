// The GRID functions for what a post says beside its drawing.

#include "base/text.hpp"
#include "grid/rules/legality.hpp"
#include "report/grid_ship.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/ship_argument.hpp"

namespace starwright::sheet {

void add_post_functions(Catalog& catalog) {
    catalog.add("GRID_NAME",
                "The name of a ship given as text, from its Name: line or its title, or a blank.",
                {R"(GRID_NAME("Name: Dart"&CHAR(10)&"RE BR BA"))", "Dart"},
                {ship_help, grid_rules_help},
                [](const Range& ship, const Optional& rules) -> Result {
                    const ShipArgument given = read_submission(ship, rules);
                    if (given.name.empty() && !given.unreadable.empty()) {
                        throw Fault(report::unreadable_squares(given, given.rules));
                    }
                    return given.is_blank() ? "" : given.name;
                });

    add_ship_function(
        catalog, "GRID_CLAIMS",
        "Whether the stats that a post claims for its ship are \"right\", \"wrong\" or \"not "
        "made\". A figure in a sentence is only \"mentioned\". GRID_CHECK names them.",
        {R"(GRID_CLAIMS("RE BR BA / . TH ."&CHAR(10)&"Movement: 14"))", "wrong"},
        [](const ShipArgument& given) {
            return code_of(grid::claimed_codes, grid::claims_outcome(given, given.rules));
        });
}

} // namespace starwright::sheet
