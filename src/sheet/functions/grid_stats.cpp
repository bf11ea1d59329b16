// The GRID functions that give a ship's figures.

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/model/chains.hpp"
#include "messages/count.hpp"
#include "messages/movement.hpp"
#include "messages/part.hpp"
#include "report/grid_ship.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/game_arguments.hpp"
#include "sheet/ship_argument.hpp"
#include "sheet/views/shapes.hpp"

namespace starwright::sheet {
namespace {

/// Only too great a width leaves a figure without a value.
Result figure_or_too_wide(std::optional<std::int64_t> figure, std::int64_t width,
                          const grid::Rules& rules) {
    return figure ? Result(number(*figure)) : NoAnswer{report::explain_too_wide(width, rules)};
}

template <grid::Stat Wanted>
void add_stat(Catalog& catalog, std::string_view name, std::string_view help, Example example) {
    add_ship_function(catalog, name, help, example, [](const ShipArgument& given) {
        const grid::Stats stats = grid::stats_of(given.ship, given.rules);
        return figure_or_too_wide(grid::stat_value(Wanted, stats), stats.counts.width, given.rules);
    });
}

grid::Part read_part(const Required& part, const grid::Parts& parts) {
    const std::optional<grid::Part> found = parts.find(upper_case(part.text()));
    if (!found) {
        throw Fault(msg::part::not_a_part, part.text(), parts.nearest(part.text()).code);
    }
    return *found;
}

const grid::Compartment& read_weapon(const Required& square, const grid::Ship& ship) {
    const std::optional<grid::Square> named = grid::read_square_name(square.text());
    if (!named) {
        throw Fault(msg::part::not_a_square, square.text());
    }
    const grid::Compartment* found = ship.at(*named);
    if (found == nullptr || !found->is(grid::Kind::weapon)) {
        throw Fault(report::not_a_weapon(square.text(), found));
    }
    return *found;
}

Rows weapon_rows(const ShipArgument& given) {
    Rows rows;
    for (const grid::Compartment& weapon : given.ship.compartments()) {
        if (weapon.is(grid::Kind::weapon)) {
            const std::optional<grid::Facing> facing = weapon.facing();
            rows.push_back({weapon.square.name(), weapon.part.code,
                            facing ? cat(grid::facing_name(*facing)) : "",
                            number(grid::shots_of(given.ship, weapon)),
                            weapon.destroyed ? "destroyed" : "intact"});
        }
    }
    return rows;
}

} // namespace

void add_stat_functions(Catalog& catalog) {
    add_stat<grid::Stat::movement>(
        catalog, "GRID_MOVEMENT",
        "A ship's Movement: Thrust divided by Drag, rounded down, at most 15. It is 0 once the "
        "bridge is destroyed, and #N/A for a ship more than 20 wide. The sidebar shows why.",
        {R"(GRID_MOVEMENT(". WP^ . / RE BR BA / TH . TH"))", "11"});

    catalog.add(
        "GRID_MOVEMENTFOR",
        "Movement from three counts, for a roster of ships that are not drawn. The sidebar shows "
        "why.",
        {"GRID_MOVEMENTFOR(4;16;5)", "7"},
        {{"thrusters", "How many thrusters give thrust."},
         {"compartments", "How many compartments the ship has, its thrusters included."},
         width_help,
         grid_rules_help},
        [](const Required& thrusters, const Required& compartments, const Required& width,
           const Optional& rules) -> Result {
            const std::int64_t engines = thrusters.whole();
            grid::Counts counts{0, compartments.whole(), width.whole(1)};
            if (engines > counts.compartments) {
                throw Fault(msg::movement::fewer_than_thrusters, compartments.text(),
                            counted(engines, msg::count::thrusters));
            }
            const grid::Rules house_rules = read_grid_rules(rules);
            counts.thrust = engines * house_rules.parts.of(grid::Kind::thruster).figures.thrust;
            return figure_or_too_wide(counts.movement(house_rules), counts.width, house_rules);
        });

    add_stat<grid::Stat::thrust>(
        catalog, "GRID_THRUST",
        "A ship's Thrust: 50 for each intact thruster whose chain is unbroken to the south.",
        {R"(GRID_THRUST(". WP^ . / RE BR BA / TH . TH"))", "100"});

    add_stat<grid::Stat::drag>(
        catalog, "GRID_DRAG",
        "A ship's Drag: its compartments plus its width penalty. #N/A for a ship "
        "more than 20 wide.",
        {R"(GRID_DRAG(". WP^ . / RE BR BA / TH . TH"))", "9"});

    add_stat<grid::Stat::regen>(catalog, "GRID_REGEN",
                                "A ship's Regen: 1 for each intact reactor. The sidebar shows why.",
                                {R"(GRID_REGEN("RE BR RE"))", "2"});

    add_stat<grid::Stat::energy>(
        catalog, "GRID_ENERGY",
        "The Energy that a ship holds: 4 for each intact battery. The sidebar shows why.",
        {R"(GRID_ENERGY("BA BR BA"))", "8"});

    add_stat<grid::Stat::compartments>(
        catalog, "GRID_COMPARTMENTS",
        "How many compartments a ship has. Wrecks count, unless the rules say wrecks=gone.",
        {R"(GRID_COMPARTMENTS(". WP^ . / RE BR BA / TH . TH"))", "6"});

    add_stat<grid::Stat::width>(
        catalog, "GRID_WIDTH",
        "A ship's widest row, from its first compartment to its last. Gaps count, unless the rules "
        "say width=count.",
        {R"(GRID_WIDTH("BR . HU"))", "3"});

    catalog.add("GRID_WIDTHPENALTY", "What a width adds to a ship's Drag. #N/A over 20.",
                {"GRID_WIDTHPENALTY(5)", "10"}, {width_help, grid_rules_help},
                [](const Required& width, const Optional& rules) -> Result {
                    const std::int64_t squares = width.whole(1);
                    const grid::Rules house_rules = read_grid_rules(rules);
                    return figure_or_too_wide(house_rules.penalty(squares), squares, house_rules);
                });

    catalog.add(
        "GRID_COUNT",
        "How many intact compartments of one part a ship has. A built-in part includes the group's "
        "own parts that are defined from it.",
        {R"(GRID_COUNT(". WP^ . / RE BR BA / TH . TH";"Thruster"))", "2"},
        {ship_help,
         {"part", R"(A part's code or name, such as "WP" or "Reactor".)"},
         grid_rules_help},
        [](const Range& ship, const Required& part, const Optional& rules) -> Result {
            return for_ship(ship, rules, [&](const ShipArgument& given) {
                return number(grid::count_intact(given.ship, read_part(part, given.rules.parts)));
            });
        });

    catalog.add(
        "GRID_AMMO",
        "The shots that reach one weapon: 4 from each intact ammo bay that faces it, directly or "
        "along a chain of intact bays. The sidebar shows why.",
        {R"(GRID_AMMO("WP^ / AM^ / AM^ / BR";"A1"))", "8"},
        {ship_help,
         {"square", "The weapon's square as text, such as \"C1\". A1 is the ship's top-left cell, "
                    "unless labels or origin say otherwise."},
         grid_rules_help},
        [](const Range& ship, const Required& square, const Optional& rules) -> Result {
            return for_ship(ship, rules, [&](const ShipArgument& given) {
                return number(grid::shots_of(given.ship, read_weapon(square, given.ship)));
            });
        });

    catalog.add(
        "GRID_WEAPONS",
        "A ship's weapons, one to a row: square, code, facing, shots, and intact or destroyed. An "
        "array of 5 columns: enter it with Ctrl+Shift+Enter.",
        {R"(INDEX(GRID_WEAPONS("WP^ / AM^ / BR");1;3))", "north"},
        {ship_help, grid_rules_help, list_rows_help},
        [](const Range& ship, const Optional& rules, const Optional& rows) -> Result {
            const ShipArgument given = read_ship(ship, rules);
            return list_table(weapon_rows(given), 5, rows.whole_or(0));
        });

    catalog.add(
        "GRID_EXPLAIN",
        "The working of a ship's Movement in words, or why its stats show an error. It says when "
        "another width or wrecks setting would change the Movement.",
        {R"(GRID_EXPLAIN(". WP^ . / RE BR BA / TH . TH"))",
         "Thrust 100 (2 thrusters × 50) ÷ Drag 9 (6 compartments + 3 for width 3) = 11.11…, "
         "rounded down: Movement 11."},
        {ship_help, grid_rules_help}, [](const Range& ship, const Optional& rules) -> Result {
            return or_reason([&] {
                return for_ship(ship, rules, [](const ShipArgument& given) {
                    return report::explain_movement(given, given.rules);
                });
            });
        });
}

} // namespace starwright::sheet
