// The GRID functions for what a post says beside its drawing.

#include "sheet/functions/families.hpp"
#include "sheet/ship_argument.hpp"
#include "words/submission.hpp"

namespace starwright::sheet {
namespace {

/// Users' formulas match on these.
const char* claims_code(grid::Claimed outcome) {
    if (outcome == grid::Claimed::none) {
        return "not made";
    }
    return outcome == grid::Claimed::right ? "right" : "wrong";
}

} // namespace

void add_post_functions(Catalog& catalog) {
    catalog.add("GRID_NAME", "The name on the Name: line of a ship given as text, or a blank.",
                {R"(GRID_NAME("Name: Dart"&CHAR(10)&"RE BR BA"))", "Dart"},
                {ship_help, grid_rules_help},
                [](const Range& ship, const Optional& rules) -> Result {
                    const ShipArgument given = read_submission(ship, rules);
                    if (given.name.empty() && !given.unreadable.empty()) {
                        throw InputError(words::unreadable_squares(given, given.rules));
                    }
                    return given.is_blank() ? "" : given.name;
                });

    catalog.add("GRID_CLAIMS",
                "Whether the stats that a post claims for its ship are \"right\", \"wrong\" or "
                "\"not made\". GRID_CHECK names them.",
                {R"(GRID_CLAIMS("RE BR BA / . TH ."&CHAR(10)&"Movement: 14"))", "wrong"},
                {ship_help, grid_rules_help},
                [](const Range& ship, const Optional& rules) -> Result {
                    return for_ship(ship, rules, [](const ShipArgument& given) {
                        const grid::Stats stats = grid::stats_of(given.ship, given.rules);
                        return claims_code(grid::check_claims(given.claims, stats).outcome());
                    });
                });
}

} // namespace starwright::sheet
