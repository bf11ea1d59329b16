// The EXPSTR functions that read a whole shipyard.

#include "base/join.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/game_arguments.hpp"
#include "sheet/views/yard.hpp"

namespace starwright::sheet {
namespace {

constexpr ArgumentHelp yard_help{
    "ships",
    "Labels down the first column (Ship, Based on, Tech, BPV, then systems), and a ship in "
    "each column after it."};

/// A reason that refuses the whole shipyard is `STARWRIGHT_WHY`'s to give.
yard::Yard yard_argument(const Range& ships, const Optional& rules) {
    return yard::read_yard(ships.table(), read_expstr_rules(rules));
}

} // namespace

void add_shipyard_functions(Catalog& catalog) {
    catalog.add(
        "EXPSTR_YARD",
        "For the workbooks: every ship of a shipyard, with its variants worked out. A heading, "
        "then a row for each ship's column, with its figures and faults.",
        {R"(INDEX(EXPSTR_YARD({"Ship"});1;9))", "expstr"},
        {yard_help,
         expstr_rules_help,
         {"order", "The heading of the column by which place ranks the ships. A - before it turns "
                   "them round."},
         {"filter", "Words that a ship's details must hold to have a place, or * for any. It adds "
                    "columns for power and the estimate."}},
        [](const Range& ships, const Optional& rules, const Optional& order,
           const Optional& filter) -> Result {
            const expstr::Rules house_rules = read_expstr_rules(rules);
            const auto text_of = [](const Optional& given) {
                return given.value() ? cat(given.value()->text()) : "";
            };
            const YardView view{text_of(order),
                                filter.value() ? std::optional(text_of(filter)) : std::nullopt};
            return yard_table(yard::read_yard(ships.table(), house_rules),
                              ships.table().columns() - 1, house_rules, view);
        });

    catalog.add("EXPSTR_FLEET",
                "For the workbooks: for each line of a fleet list, its class, year, Explosion "
                "Strength, three stats, quantity, BPV, points, standing and remark.",
                {R"(INDEX(EXPSTR_FLEET({"Ship"};"Lark");1;10))", "bad"},
                {yard_help,
                 {"fleet", "Ships' names in a column, and beside them how many of each."},
                 expstr_rules_help},
                [](const Range& ships, const Range& fleet, const Optional& rules) -> Result {
                    return fleet_table(yard_argument(ships, rules), fleet.table());
                });

    catalog.add("EXPSTR_COMPARE",
                "For the workbooks: ships of a shipyard side by side. A row of faults, then one "
                "for each figure and system, with each ship's value and difference.",
                {R"(INDEX(EXPSTR_COMPARE({"Ship"};"");7;1))", "Explosion Strength"},
                {yard_help,
                 {"names", "The names of the ships to compare, in a row or a column."},
                 expstr_rules_help},
                [](const Range& ships, const Range& names, const Optional& rules) -> Result {
                    return comparison_table(yard_argument(ships, rules), names.table());
                });
}

} // namespace starwright::sheet
