// The GRID functions that judge a ship by the build rules.

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "grid/rules/legality.hpp"
#include "messages/finding.hpp"
#include "report/grid_ship.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/game_arguments.hpp"
#include "sheet/ship_argument.hpp"
#include "sheet/views/columns.hpp"
#include "sheet/views/shapes.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

std::vector<Cell> problem_row(const grid::Finding& finding, const std::string& what_to_do) {
    return {cat(grid::severity_name(finding.severity)), cat(grid::code_name(finding.code)),
            join(grid::square_names(finding.squares), " "), what_to_do};
}

Rows problem_rows(const ShipArgument& given) {
    Rows rows;
    if (given.is_blank()) {
        return rows;
    }
    for (const grid::Finding& finding : grid::inspect(given, given.rules)) {
        rows.push_back(problem_row(finding, report::message(finding, given, given.rules)));
    }
    if (rows.empty()) {
        rows.push_back({cat(no_problems_code), "", "", say(msg::finding::all_clear)});
    }
    // It has no row of its own, since formulas count the rows as findings.
    auto& last = std::get<std::string>(rows.back().back());
    last = paragraph({last, report::about_the_post(given, given.rules)});
    return rows;
}

Table problems(const Range& ship, const Optional& rules, const Optional& rows) {
    std::int64_t height = 0;
    try {
        height = result_table(rows.whole_or(0), problem_columns.size()).rows();
        return list_table(problem_rows(read_submission(ship, rules)), problem_columns.size(),
                          height);
    } catch (const Fault& error) {
        return list_table({problem_row({grid::Code::unreadable}, error.reason())},
                          problem_columns.size(), height);
    }
}

Table marks(const ShipArgument& given) {
    std::map<grid::Square, double> worst;
    for (const grid::Finding& finding : grid::inspect(given, given.rules)) {
        for (const grid::Square square : finding.squares) {
            worst[square] = std::max(worst[square], number(static_cast<int>(finding.severity)));
        }
    }
    return grid_table(given.ship.frame(), worst, 0.0);
}

} // namespace

void add_legality_functions(Catalog& catalog) {
    catalog.add("GRID_SIZECHECK",
                "For the workbooks: why a ship of this many compartments breaks the group's min or "
                "max, or a blank.",
                {R"(LEFT(GRID_SIZECHECK(41;"max=40");28))", "The ship has 41 compartments"},
                {{"compartments", "How many compartments the ship has, its thrusters included."},
                 grid_rules_help},
                [](const Required& compartments, const Optional& given) -> Result {
                    const grid::Rules rules = read_grid_rules(given);
                    const std::optional<grid::Finding> finding =
                        grid::size_finding(compartments.whole(), rules);
                    return finding ? report::message(*finding, {}, rules) : "";
                });

    catalog.add(
        "GRID_ISLEGAL",
        "1 if a ship breaks no build rule, and 0 if it does or can't be read. Warnings don't "
        "count. The sidebar shows why.",
        {R"(GRID_ISLEGAL(". WP^ . / RE BR BA / TH . TH"))", "1"}, {ship_help, grid_rules_help},
        [](const Range& ship, const Optional& rules) -> Result {
            try {
                const ShipArgument given = read_submission(ship, rules);
                if (given.is_blank()) {
                    return "";
                }
                return grid::count_errors(grid::inspect(given, given.rules)) == 0 ? 1.0 : 0.0;
            } catch (const Fault&) {
                return 0.0;
            }
        });

    catalog.add(
        "GRID_CHECK",
        "The verdict on a ship in one line, with what to mend. It starts with Legal exactly when "
        "the ship is.",
        {R"(GRID_CHECK("HU / WP^ / BR / TH"))",
         "Not legal, with 1 error. BLOCKED: The weapon on A2 fires north into the hull on A1. Turn "
         "it, or clear the line."},
        {ship_help, grid_rules_help}, [](const Range& ship, const Optional& rules) -> Result {
            try {
                const ShipArgument given = read_submission(ship, rules);
                return given.is_blank()
                           ? ""
                           : report::verdict(grid::inspect(given, given.rules), given, given.rules);
            } catch (const Fault& error) {
                return say(msg::finding::unreadable_verdict,
                           grid::code_name(grid::Code::unreadable), error.reason());
            }
        });

    catalog.add("GRID_PROBLEMS",
                "Everything to mend, one thing to a row: error or warning, code, squares, what to "
                "do. Or one row that starts ok. An array of 4 columns: enter it with "
                "Ctrl+Shift+Enter.",
                {R"(INDEX(GRID_PROBLEMS("WP^ / HU / TH");1;2))", "NO_BRIDGE"},
                {ship_help, grid_rules_help, list_rows_help},
                [](const Range& ship, const Optional& rules, const Optional& rows) -> Result {
                    return problems(ship, rules, rows);
                });

    catalog.add(
        "GRID_MARKS",
        "Where the problems are, for colouring a drawing: 2 on a square with an error, 1 with a "
        "warning, else 0. An array shaped like the ship: enter it with Ctrl+Shift+Enter.",
        {R"(INDEX(GRID_MARKS("HU / WP^ / BR / TH");2;1))", "2"}, {ship_help, grid_rules_help},
        [](const Range& ship, const Optional& rules) -> Result {
            return marks(read_submission(ship, rules));
        });
}

} // namespace starwright::sheet
