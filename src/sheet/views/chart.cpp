// The functions that lay out a table for a workbook.

#include "expstr/chart/chart.hpp"
#include "sheet/functions/expstr_help.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/game_arguments.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

struct ChartLine {
    std::string boxes; // the real boxes that read this row; blank past the chart's end
    expstr::Row row;
};

std::vector<Cell> chart_line_cells(const ChartLine& line) {
    std::vector<Cell> cells{line.boxes, line.row.label(), number(line.row.size_class),
                            line.row.move_cost.value()};
    for (const int needed : line.row.impulse) {
        cells.push_back(needed < 0 ? Cell("-") : Cell(number(needed)));
    }
    return cells;
}

Result chart_round_ship(const Required& strength, const Optional& tech, const Optional& rules,
                        const Optional& rows) {
    const Decimal size = strength.number();
    const expstr::Rules house_rules = read_expstr_rules(rules);
    const expstr::Tech& level = read_tech(tech, house_rules);
    const expstr::Scale from_nothing(Decimal(0), level, house_rules);
    std::vector<ChartLine> lines;
    for (const expstr::Row& real : expstr::chart_for(level, house_rules)) {
        lines.push_back({real.label(), from_nothing.stretch_from(real.low).row});
    }
    std::int64_t ships_line = 0;
    if (const std::optional<expstr::Row> read = expstr::Scale(size, level, house_rules).row()) {
        ships_line = std::ranges::find(lines, *read, &ChartLine::row) - lines.begin();
        if (ships_line == std::ssize(lines)) {
            lines.push_back({"", *read});
        }
    }
    Table table = result_table(rows.whole_or(std::ssize(lines)), 4 + expstr::TurnMode::count);
    const std::int64_t shown = std::min<std::int64_t>(table.rows(), std::ssize(lines));
    const auto first =
        std::clamp<std::int64_t>(ships_line - shown / 2, 0, std::ssize(lines) - shown);
    for (int row = 0; row < shown; ++row) {
        table.set_row(row, chart_line_cells(lines[static_cast<std::size_t>(first + row)]));
    }
    return table;
}

} // namespace

void add_workbook_functions(Catalog& catalog) {
    catalog.add("EXPSTR_CHARTFOR",
                "For the workbooks: the chart round a ship, with the ship's row even past the "
                "chart's end. An array of 18 columns: real boxes, then EXPSTR_CHART's.",
                {R"(INDEX(EXPSTR_CHARTFOR(50;"4Xs";;1);1;2))", "28-29"},
                {expstr_help,
                 tech_help,
                 expstr_rules_help,
                 {"rows", "The array's height. Blanks pad it, and a longer chart is cut to the "
                          "rows nearest the ship's."}},
                chart_round_ship);
}

} // namespace starwright::sheet
