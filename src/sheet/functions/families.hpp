// The groups of functions, one file each, and what their declarations share.
#pragma once

#include "base/message.hpp"
#include "sheet/catalog.hpp"
#include "sheet/ship_argument.hpp"

namespace starwright::sheet {

void add_chart_functions(Catalog& catalog);
void add_ssd_functions(Catalog& catalog);
void add_stat_functions(Catalog& catalog);
void add_legality_functions(Catalog& catalog);
void add_damage_functions(Catalog& catalog);
void add_design_functions(Catalog& catalog);
void add_drawing_functions(Catalog& catalog);
void add_board_functions(Catalog& catalog);
void add_palette_functions(Catalog& catalog);
void add_fit_functions(Catalog& catalog);
void add_shipyard_functions(Catalog& catalog);
void add_designer_functions(Catalog& catalog);
void add_battle_functions(Catalog& catalog);
void add_post_functions(Catalog& catalog);
void add_workbook_functions(Catalog& catalog);
void add_bin_functions(Catalog& catalog);
void add_house_rule_functions(Catalog& catalog);
void add_general_functions(Catalog& catalog);
void add_self_test_functions(Catalog& catalog);

inline constexpr ArgumentHelp expstr_rules_help{
    "rules", "House rules: text such as \"rounding=nearest\", or a range of settings and values."};

inline constexpr ArgumentHelp grid_rules_help{
    "rules",
    "House rules: text such as \"max=40; width=count\", or a range of settings and values."};

inline constexpr ArgumentHelp ship_help{
    "ship",
    "The cells that the ship is drawn in, with north at the top, or a ship or forum post as "
    "text in one cell or one column."};

inline constexpr ArgumentHelp width_help{
    "width", "The ship's width in squares, from east to west at its widest."};

inline constexpr ArgumentHelp list_rows_help{
    "rows", "The array's height. Blanks pad it, and if the list is longer, the last row says how "
            "many are not shown."};

/// For the functions that answer any input: where others show Err:502, these give the reason.
template <typename Explain>
Result or_reason(Explain explain) {
    try {
        return explain();
    } catch (const Fault& error) {
        return error.reason();
    }
}

/// Adds a function that takes only a ship and its rules, and gives a blank for a blank ship.
template <typename Answer>
void add_ship_function(Catalog& catalog, std::string_view name, std::string_view help,
                       Example example, Answer /*answer*/) {
    catalog.add(
        name, help, example, {ship_help, grid_rules_help},
        [](const Range& ship, const Optional& rules) { return for_ship(ship, rules, Answer()); });
}

} // namespace starwright::sheet
