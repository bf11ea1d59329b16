// The EXPSTR functions that read a whole shipyard.

#include "sheet/expstr_input.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/yard/tables.hpp"

namespace starwright::sheet {
namespace {

constexpr ArgumentHelp yard_help{
    "ships",
    "Labels down the first column (Ship, Based on, Tech, BPV, then systems), and a ship in "
    "each column after it."};

/// A reason that refuses the whole shipyard is `STARWRIGHT_WHY`'s to give.
Yard yard_argument(const Range& ships, const Optional& rules) {
    return read_yard(ships.table(), read_expstr_rules(rules));
}

} // namespace

void add_shipyard_functions(Catalog& catalog) {
    catalog.add(
        "EXPSTR_YARD",
        "Every ship of a shipyard, with its variants worked out: a heading, then a row for each "
        "ship's column, with its stats and any fault. An array of 28 columns.",
        {R"(INDEX(EXPSTR_YARD({"Ship"});1;9))", "expstr"},
        {yard_help,
         expstr_rules_help,
         {"order", "The heading of the column by which the last one, place, ranks the ships."}},
        [](const Range& ships, const Optional& rules, const Optional& order) -> Result {
            const expstr::Rules house_rules = read_expstr_rules(rules);
            const std::optional<Text> by = order.value();
            return yard_table(read_yard(ships.table(), house_rules), ships.table().columns() - 1,
                              house_rules, by ? by->text() : "");
        });

    catalog.add(
        "EXPSTR_FLEET",
        "For each line of a fleet list: class, year, Explosion Strength, Size Class, Move Cost, "
        "Turn Mode, quantity, BPV, points, standing and a remark. An array of 11 columns.",
        {R"(INDEX(EXPSTR_FLEET({"Ship"};"Lark");1;10))", "bad"},
        {yard_help,
         {"fleet", "Ships' names in a column, and beside them how many of each."},
         expstr_rules_help},
        [](const Range& ships, const Range& fleet, const Optional& rules) -> Result {
            return fleet_table(yard_argument(ships, rules), fleet.table());
        });

    catalog.add(
        "EXPSTR_COMPARE",
        "Ships of a shipyard side by side. A row of faults, then one for each figure and system: "
        "its label, and for each ship the value and its difference from the first ship's.",
        {R"(INDEX(EXPSTR_COMPARE({"Ship"};"");7;1))", "Explosion Strength"},
        {yard_help,
         {"names", "The names of the ships to compare, in a row or a column."},
         expstr_rules_help},
        [](const Range& ships, const Range& names, const Optional& rules) -> Result {
            return comparison_table(yard_argument(ships, rules), names.table());
        });
}

} // namespace starwright::sheet
