#include "workbook/yard/chart_cell.hpp"

#include "expstr/chart/own_chart.hpp"
#include "expstr/chart/rows.hpp"
#include "expstr/chart/rules_reader.hpp"
#include "messages/yard_command.hpp"
#include "workbook/commands/board.hpp"
#include "workbook/rules/rules_tab.hpp"

namespace starwright::workbook {
namespace {

Table table_of_rules(std::span<const input::Rule> rules) {
    Table table(std::max(static_cast<int>(rules.size()), 1), 2);
    for (int row = 0; const input::Rule& rule : rules) {
        table.set_row(row++, {rule.name, rule.value});
    }
    return table;
}

bool sets_row(const input::Rule& rule, expstr::Chart chart, std::int64_t low) {
    const expstr::Rules alone = expstr::read_rules(table_of_rules({&rule, 1}));
    return std::ranges::count(alone.rows_of(chart), low, &expstr::Row::low) > 0;
}

/// The words of a row's rule, one for each column of the grid.
std::vector<std::string> words_of(const expstr::Row& row) {
    std::vector<std::string> words{row.label(), cat(row.size_class), row.move_cost.text()};
    std::ranges::transform(row.impulse, std::back_inserter(words), expstr::column_text);
    return words;
}

input::Rule rule_of(std::vector<std::string> words, expstr::Chart chart) {
    // A dash may follow only a 0, which a change may have raised.
    const auto dash = std::ranges::find(words, "-");
    if (dash - words.begin() > 3 && dash != words.end() && *(dash - 1) != "0") {
        *dash = "0";
    }
    return {cat(chart == expstr::Chart::tng ? "tng row " : "row ", words.front()),
            join({words.begin() + 1, words.end()}, " ")};
}

} // namespace

std::string change_chart_cell(const Invocation& call) {
    Host& host = call.host;
    const std::optional<Area> grid = host.named(names::chart_grid);
    const std::optional<Area> choice = host.named(names::chart_choice);
    const Area cell = host.selection().part(0, 0);
    const bool is_in_grid =
        grid && choice && grid->sheet == cell.sheet && grid->contains(cell.top, cell.left);
    const std::string label =
        is_in_grid ? host.read(grid->part(cell.top - grid->top, 0)).text_at(0, 0) : "";
    const std::optional<std::int64_t> low = scan_digits(split(label, "-").front());
    if (!low) {
        throw Fault(msg::yard_command::select_a_chart_cell);
    }
    const std::int64_t shown = scan_digits(host.read(*choice).text_at(0, 0)).value_or(0);
    if (shown % 2 == 0) {
        throw Fault(msg::yard_command::fitted_is_shown);
    }
    const expstr::Chart chart = shown > 1 ? expstr::Chart::tng : expstr::Chart::non_tng;
    const expstr::Rules in_force = expstr::read_rules(house_rules_table(host));
    const expstr::Rows rows(chart, in_force);
    const expstr::Row row = rows.holding(std::max(*low, rows.first_figure()));
    std::vector<std::string> words = words_of(row);
    std::string& word = words.at(static_cast<std::size_t>(cell.left - grid->left));
    word = trim(call.argument.empty()
                    ? host.ask_name(say(msg::yard_command::new_figure, label), word).value_or("")
                    : cat(call.argument));
    if (word.empty()) {
        throw Fault(msg::yard_command::no_new_figure);
    }
    input::RuleSet set = rules_of(host);
    std::erase_if(set.rules,
                  [&](const input::Rule& rule) { return sets_row(rule, chart, row.low); });
    if (lower_case(word) == printed_argument) {
        set_rules(host, set);
        return say(msg::yard_command::row_is_printed, label);
    }
    if (cell.left - grid->left > 2 && has_any(word, " ,|")) {
        throw Fault(msg::yard_command::not_one_figure, word);
    }
    set.rules.push_back(rule_of(words, chart));
    expstr::read_rules(table_of_rules(set.rules));
    set_rules(host, set);
    return say(msg::yard_command::row_changed, label, word);
}

} // namespace starwright::workbook
