// The contract and the colours as data, for the Python that lays out the workbooks.

#include "workbook/contract.hpp"
#include "expstr/ssd/ssd.hpp"
#include "expstr/yard/field.hpp"
#include "generate/documents.hpp"
#include "grid/battle/log.hpp"
#include "grid/battle/status.hpp"
#include "grid/rules/claims.hpp"
#include "grid/rules/finding.hpp"
#include "input/part_words.hpp"
#include "picture/palette.hpp"
#include "sheet/views/columns.hpp"
#include "workbook/mend/plan.hpp"

#include <nlohmann/json.hpp>

namespace starwright::generate {
namespace {

std::string contract_json() {
    nlohmann::json all;
    all["names"] = workbook::names::all;
    all["columns"] = {{"yard", sheet::yard_columns},       {"fleet", sheet::fleet_columns},
                      {"ssd_row", sheet::ssd_row_columns}, {"problem", sheet::problem_columns},
                      {"summary", sheet::summary_columns}, {"tradeoff", sheet::tradeoff_columns},
                      {"table", sheet::table_columns},     {"log", sheet::log_columns},
                      {"note", sheet::note_columns}};
    all["codes"] = {
        {"severity", nlohmann::json::array({sheet::no_problems_code,
                                            grid::severity_name(grid::Severity::warning),
                                            grid::severity_name(grid::Severity::error)})},
        {"status", grid::status_codes},
        {"claims", grid::claimed_codes},
        {"action", grid::action_codes},
        {"mark", sheet::skipped_codes},
        {"paint", sheet::paint_codes},
        {"proved", sheet::proved_codes},
        {"row_standing", expstr::standing_codes},
        {"ship_standing", sheet::ship_standing_codes},
        {"plan_kind", workbook::plan_kind_codes}};
    for (const yard::Field field : yard::all_fields()) {
        all["codes"]["yard_field"].push_back(yard::label_of(field));
    }
    all["codes"]["part_word"] = input::part_word_names;
    all["words"] = {{"own_part", sheet::own_part_prefix},
                    {"last_turn", sheet::last_turn_code},
                    {"tng_chart", expstr::chart_name(expstr::Chart::tng)},
                    {"style_prefix", workbook::style_prefix},
                    {"plan_mark", workbook::plan_mark},
                    {"plan_entry_mark", workbook::plan_entry_mark},
                    {"plan_field_mark", workbook::plan_field_mark}};
    all["figures"] = {{"grid_side", grid::game_grid_side},
                      {"turn_modes", expstr::TurnMode::count},
                      {"layout_number", workbook::layout_number},
                      {"longest_log", workbook::longest_log},
                      {"empty_rows_on_top", workbook::most_empty_rows_on_top},
                      {"used_row_key", workbook::used_row_key},
                      {"note_rows", sheet::note_rows},
                      {"compared_verdict_row", sheet::compared_verdict_row},
                      {"compared_figures", sheet::compared_figures},
                      {"compared_totals", sheet::compared_totals},
                      {"compared_cost_row", sheet::compared_cost_row}};
    return all.dump(1) + "\n";
}

const Document contract_document("contract.json", contract_json);
const Document palette_document("palette.json", picture::palette_json);

} // namespace
} // namespace starwright::generate
