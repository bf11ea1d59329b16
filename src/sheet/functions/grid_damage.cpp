// The GRID functions for battle damage.

#include "base/phrase.hpp"
#include "base/text.hpp"
#include "grid/battle/called_squares.hpp"
#include "grid/battle/status.hpp"
#include "grid/text/writer.hpp"
#include "messages/hit.hpp"
#include "report/battle.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/ship_argument.hpp"

namespace starwright::sheet {
namespace {

constexpr ArgumentHelp hits_help{
    "hits",
    "The squares hit: a list such as \"C4, D7\", or a range of such names. Blank is no hits."};

std::vector<grid::CalledSquare> read_hits(const Range& hits) {
    std::string list;
    for (const Table::Entry& entry : hits.table().entries()) {
        if (!is_blank_or_zero(entry.cell)) {
            list += cell_text(entry.cell) + "\n";
        }
    }
    return grid::read_called_squares(list);
}

std::string damaged_text(const ShipArgument& given, const std::vector<grid::CalledSquare>& hits) {
    grid::Ledger ledger(given.ship, given.rules);
    for (const grid::CalledSquare& hit : hits) {
        if (!hit.square) {
            throw Fault(msg::hit::not_a_called_square, hit.typed);
        }
        ledger.hit(*hit.square);
    }
    return grid::write_in_place(ledger.ship(), given.name);
}

std::string hits_told(const ShipArgument& given, std::span<const grid::CalledSquare> hits) {
    // Twice as many as any ship has squares. Calc is slow to show a longer text.
    const std::size_t told = std::min(hits.size(), std::size_t{2} * grid::most_compartments);
    grid::Ledger ledger(given.ship, given.rules);
    std::vector<std::string> sentences;
    for (const grid::CalledSquare& hit : hits.first(told)) {
        sentences.push_back(hit.square ? report::effect_text(ledger.hit(*hit.square))
                                       : say(msg::hit::not_a_called_square, hit.typed));
    }
    if (const auto rest = hits.subspan(told); !rest.empty()) {
        sentences.push_back(
            say(msg::hit::hits_not_described.for_count(std::ssize(rest)), std::ssize(rest)));
        const auto bad = std::ranges::find_if(rest, [](const auto& hit) { return !hit.square; });
        sentences.push_back(bad != rest.end() ? say(msg::hit::not_a_called_square, bad->typed)
                                              : "");
    }
    return paragraph(sentences);
}

} // namespace

void add_damage_functions(Catalog& catalog) {
    catalog.add(
        "GRID_DAMAGE",
        "The ship after some hits, as text to give to any other GRID function. Every square keeps "
        "its name. Give the house rules to both functions. The sidebar shows why.",
        {R"(GRID_MOVEMENT(GRID_DAMAGE(". WP^ . / RE BR BA / TH . TH";"A3")))", "5"},
        {ship_help, hits_help, grid_rules_help},
        [](const Range& ship, const Range& hits, const Optional& rules) -> Result {
            return for_ship(ship, rules, [&](const ShipArgument& given) {
                return damaged_text(given, read_hits(hits));
            });
        });

    catalog.add("GRID_HITS",
                "A sentence for each hit: which part it destroyed and what that cuts off, or that "
                "it missed, struck a "
                "wreck or names no square.",
                {R"(GRID_HITS(". WP^ . / RE BR BA / TH . TH";"A3, B3"))",
                 "A3: the thruster is destroyed. B3: a miss."},
                {ship_help, hits_help, grid_rules_help},
                [](const Range& ship, const Range& hits, const Optional& rules) -> Result {
                    return or_reason([&] {
                        return for_ship(ship, rules, [&](const ShipArgument& given) {
                            return hits_told(given, read_hits(hits));
                        });
                    });
                });

    add_ship_function(
        catalog, "GRID_STATUS",
        "Whether a ship is intact, damaged, or out of action because its bridge is destroyed.",
        {R"(GRID_STATUS("RE* BR BA"))", "damaged"}, [](const ShipArgument& given) {
            return code_of(grid::status_codes,
                           grid::status_of(grid::Ledger(given.ship, given.rules)));
        });
}

} // namespace starwright::sheet
