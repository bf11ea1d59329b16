// The GRID functions that help with a design.

#include "base/join.hpp"
#include "grid/model/part_names.hpp"
#include "report/grid_ship.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/game_arguments.hpp"
#include "sheet/ship_argument.hpp"
#include "sheet/views/shapes.hpp"

namespace starwright::sheet {
namespace {

std::vector<Cell> part_row(const grid::Part& part) {
    const grid::BuiltIn& base = grid::built_in(part.kind);
    std::vector<std::string> spellings;
    for (const std::string_view spelling : base.spellings) {
        if (part.is_built_in() && !spelling.empty()) {
            spellings.emplace_back(spelling);
        }
    }
    return {part.code, grid::title(part), join(spellings, ", "), report::explain_part(part)};
}

} // namespace

void add_design_functions(Catalog& catalog) {
    catalog.add(
        "GRID_THRUSTERSFOR",
        "The fewest thrusters that give at least this Movement, their own drag counted. At an even "
        "width they come in pairs. #N/A if no number does.",
        {"GRID_THRUSTERSFOR(7;12;5)", "4"},
        {{"movement", "The Movement wanted."},
         {"others", "How many compartments the ship has that are not thrusters."},
         width_help,
         grid_rules_help},
        [](const Required& movement, const Required& others, const Required& width,
           const Optional& rules) -> Result {
            const std::int64_t wanted = movement.whole();
            const std::int64_t compartments = others.whole();
            const std::int64_t squares = width.whole(1);
            const grid::Rules house_rules = read_grid_rules(rules);
            const auto thrusters = grid::thrusters_for(wanted, compartments, squares, house_rules);
            return thrusters ? Result(number(*thrusters))
                             : NoAnswer{report::explain_no_thrusters(wanted, squares, house_rules)};
        });

    add_ship_function(
        catalog, "GRID_ADVICE",
        "In words: how many compartments a ship can add and keep its Movement, and the cheapest "
        "ways to the next point.",
        {R"(GRID_ADVICE("WP^ / BR / TH / TH"))",
         "Movement 15, with room for 1 more compartment at this width. That is the cap, so no "
         "change makes it faster."},
        [](const ShipArgument& given) { return report::advice_text(given.ship, given.rules); });

    catalog.add(
        "GRID_PARTS",
        "The parts that a ship can use, the group's own too, one to a row: code, name, other "
        "spellings, and what it does. An array of 4 columns: enter it with Ctrl+Shift+Enter.",
        {"INDEX(GRID_PARTS();4;1)", "TH"}, {grid_rules_help}, [](const Optional& rules) -> Result {
            const grid::Rules house_rules = read_grid_rules(rules);
            Rows rows;
            for (const grid::Part& part : house_rules.parts.all()) {
                rows.push_back(part_row(part));
            }
            return list_table(rows, 4, 0);
        });
}

} // namespace starwright::sheet
