// The GRID functions that let a sheet colour a drawing and offer its parts, with no rule repeated.

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/model/part_names.hpp"
#include "grid/rules/legality.hpp"
#include "grid/text/layout.hpp"
#include "grid/text/notation.hpp"
#include "messages/part.hpp"
#include "picture/card_scene.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/game_arguments.hpp"
#include "sheet/ship_argument.hpp"
#include "sheet/views/columns.hpp"
#include "sheet/views/shapes.hpp"

namespace starwright::sheet {
namespace {

Table kinds(const grid::Ship& ship) {
    grid::Layout codes;
    for (const grid::Compartment& compartment : ship.compartments()) {
        codes[compartment.square] =
            cat(grid::built_in(compartment.part.kind).code, compartment.destroyed ? "*" : "");
    }
    for (const grid::Square wing : ship.wings()) {
        codes[wing] = grid::wing_mark;
    }
    return grid_table(ship.frame(), codes, "");
}

std::string look_of(const grid::Compartment& compartment) {
    if (compartment.destroyed) {
        return code_of(paint_codes, Paint::wreck);
    }
    const grid::Part base = grid::Part::of(compartment.part.kind);
    const std::string spelt =
        grid::spell({{}, base, base.has_facing() ? compartment.facing() : std::nullopt});
    return compartment.part.is_built_in() ? spelt : cat(own_part_prefix, spelt);
}

Table looks(const ShipArgument& given) {
    grid::Layout layout;
    for (const grid::Square wing : given.ship.wings()) {
        layout[wing] = grid::wing_mark;
    }
    for (const grid::Compartment& compartment : given.ship.compartments()) {
        layout[compartment.square] = look_of(compartment);
    }
    for (const grid::Square square : picture::cut_off_links(given.ship)) {
        layout[square] = code_of(paint_codes, Paint::cut_off);
    }
    for (const grid::Finding& finding : grid::inspect(given, given.rules)) {
        for (const grid::Square square : finding.squares) {
            if (std::string& look = layout[square]; look != code_of(paint_codes, Paint::wreck) &&
                                                    look != code_of(paint_codes, Paint::error)) {
                look = code_of(paint_codes, finding.severity == grid::Severity::error
                                                ? Paint::error
                                                : Paint::warning);
            }
        }
    }
    return grid_table(given.ship.frame(), layout, "");
}

std::vector<std::optional<grid::Facing>> allowed_facings(const grid::Part& part) {
    if (part.kind == grid::Kind::thruster) {
        return {grid::Facing::south};
    }
    if (part.has_facing()) {
        return {grid::facings.begin(), grid::facings.end()};
    }
    return {std::nullopt};
}

Rows palette(const grid::Parts& parts) {
    Rows rows;
    for (const grid::Part& part : parts.all()) {
        for (const std::optional<grid::Facing> facing : allowed_facings(part)) {
            rows.push_back(
                {grid::spell({{}, part, facing}),
                 facing ? say(msg::part::facing_part, grid::noun(part), grid::facing_name(*facing))
                        : grid::noun(part)});
        }
    }
    rows.push_back({cat(grid::wing_mark), say(msg::part::shield_wing)});
    return rows;
}

} // namespace

void add_palette_functions(Catalog& catalog) {
    catalog.add("GRID_KINDS",
                "For the workbooks: the built-in code of each square's part. A wreck has *, and a "
                "wing is ~. An array shaped like the ship.",
                {R"(INDEX(GRID_KINDS("LZ^ / Bridge";"part LZ = weapon");1;1))", "WP"},
                {ship_help, grid_rules_help},
                [](const Range& ship, const Optional& rules) -> Result {
                    return kinds(read_submission(ship, rules).ship);
                });

    catalog.add("GRID_LOOKS",
                "For the workbooks: how to paint each square: wreck, error, warning, cut off, ~, "
                "or a built-in code and facing, such as WP^. A group's own part starts with own.",
                {R"(INDEX(GRID_LOOKS("Gun-N / Bridge / Engine");1;1))", "WP^"},
                {ship_help, grid_rules_help},
                [](const Range& ship, const Optional& rules) -> Result {
                    return looks(read_submission(ship, rules));
                });

    catalog.add("GRID_PALETTE",
                "For the workbooks: each part in each facing that it may have, and what that is, "
                "for a drop-down list. An array of 2 columns.",
                {"INDEX(GRID_PALETTE();5;1)", "WP^"}, {grid_rules_help, list_rows_help},
                [](const Optional& rules, const Optional& rows) -> Result {
                    const Rows choices = palette(read_grid_rules(rules).parts);
                    return list_table(choices, 2, rows.whole_or(0));
                });
}

} // namespace starwright::sheet
