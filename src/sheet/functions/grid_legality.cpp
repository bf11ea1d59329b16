// The GRID functions that judge a ship by the build rules.

#include "base/join.hpp"
#include "grid/rules/legality.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/grid_results.hpp"
#include "sheet/ship_argument.hpp"
#include "words/findings.hpp"
#include "words/phrase.hpp"
#include "words/reason.hpp"
#include "words/submission.hpp"
#include "words/verdict.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

constexpr int problem_columns = 4;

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
        rows.push_back(problem_row(finding, words::message(finding, given, given.rules)));
    }
    if (rows.empty()) {
        rows.push_back({"ok", "", "", words::all_clear()});
    }
    // It has no row of its own, since formulas count the rows as findings.
    auto& last = std::get<std::string>(rows.back().back());
    last = words::paragraph({last, words::about_the_post(given, given.rules)});
    return rows;
}

Table problems(const Range& ship, const Optional& rules, const Optional& rows) {
    std::int64_t height = 0;
    try {
        height = result_table(rows.whole_or(0), problem_columns).rows();
        return list_table(problem_rows(read_submission(ship, rules)), problem_columns, height);
    } catch (const InputError& error) {
        return list_table({problem_row({grid::Code::unreadable}, words::reason(error))},
                          problem_columns, height);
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
    catalog.add(
        "GRID_ISLEGAL",
        "1 if a ship breaks no build rule, and 0 if it does or can't be read. Warnings don't "
        "count. GRID_CHECK says why.",
        {R"(GRID_ISLEGAL(". WP^ . / RE BR BA / TH . TH"))", "1"}, {ship_help, grid_rules_help},
        [](const Range& ship, const Optional& rules) -> Result {
            try {
                const ShipArgument given = read_submission(ship, rules);
                if (given.is_blank()) {
                    return "";
                }
                return grid::count_errors(grid::inspect(given, given.rules)) == 0 ? 1.0 : 0.0;
            } catch (const InputError&) {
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
                           : words::verdict(grid::inspect(given, given.rules), given, given.rules);
            } catch (const InputError& error) {
                return words::unreadable_verdict(words::reason(error));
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
