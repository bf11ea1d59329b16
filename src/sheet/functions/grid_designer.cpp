// The GRID functions that design a ship, compare two, and find a ship's weak spots.

#include "base/text.hpp"
#include "grid/advice/measures.hpp"
#include "grid/advice/weak_spots.hpp"
#include "grid/designer/designer.hpp"
#include "grid/model/part_names.hpp"
#include "grid/rules/legality.hpp"
#include "grid/text/writer.hpp"
#include "messages/advice.hpp"
#include "messages/card.hpp"
#include "messages/wish.hpp"
#include "report/grid_ship.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/game_arguments.hpp"
#include "sheet/ship_argument.hpp"
#include "sheet/views/columns.hpp"
#include "sheet/views/shapes.hpp"

namespace starwright::sheet {
namespace {

constexpr ArgumentHelp wishes_help{
    "wishes", "Text or a table, such as \"WP^ = 3; AM = 5; RE = 2; movement = 8; cover = 1; "
              "chain = 2\"."};

/// What `present` makes of what `search` finds, or a blank for no wishes.
template <typename Search, typename Present>
Result for_wishes(const Range& wishes, const Optional& rules, Search search, Present present) {
    const grid::Rules house_rules = read_grid_rules(rules);
    std::optional<grid::Wishes> wanted = read_wishes(wishes.table(), house_rules.parts);
    if (!wanted) {
        return "";
    }
    wanted->grows = true; // One list may serve for finishing too.
    const auto found = search(*wanted, house_rules);
    if (const auto* infeasible = std::get_if<grid::Infeasible>(&found)) {
        return NoAnswer{report::no_design(*infeasible)};
    }
    return present(std::get<0>(found), house_rules);
}

Result design_text(const grid::Blueprint& blueprint, const grid::Rules& /*rules*/) {
    return grid::write_in_place(blueprint.ship, blueprint.proved ? "" : say(msg::wish::not_proved));
}

Result finished_text(const Range& ship, const Optional& wishes, const Optional& rules) {
    const ShipArgument drawn = read_ship(ship, rules);
    const grid::Rules house_rules = read_grid_rules(rules);
    const std::optional<grid::Wishes> given = read_wishes(wishes.table(), house_rules.parts);
    if (drawn.is_blank() && !given) {
        return "";
    }
    grid::Wishes wanted = given.value_or(grid::Wishes());
    try {
        wanted.drawing = grid::on_the_grid(drawn, house_rules);
    } catch (const Fault& too_large) {
        return NoAnswer{too_large.reason()};
    }
    const auto found = grid::design(wanted, house_rules);
    if (const auto* infeasible = std::get_if<grid::Infeasible>(&found)) {
        return NoAnswer{report::no_design(*infeasible)};
    }
    return design_text(std::get<grid::Blueprint>(found), house_rules);
}

Result tradeoff_table(const std::vector<grid::Tradeoff>& tradeoffs, const grid::Rules& rules) {
    Table table = result_table(std::ssize(tradeoffs), tradeoff_columns.size());
    int row = 0;
    for (const grid::Tradeoff& ship : tradeoffs) {
        table.set_row(row++, {number(ship.movement), number(ship.compartments),
                              number(ship.thrusters), number(ship.width),
                              rules.max ? Cell(number(*rules.max - ship.compartments)) : Cell(),
                              code_of(proved_codes, ship.proved)});
    }
    return table;
}

struct Measure {
    std::string label;
    Cell value;
};

/// The same labels for any ship.
std::vector<Measure> measures_of(const ShipArgument& given, const grid::ShipMeasures& measured) {
    using grid::Stat;
    std::vector<Measure> measures;
    const auto add = [&](std::string_view label, Cell value) {
        measures.push_back({std::string(label), given.is_blank() ? Cell() : std::move(value)});
    };
    for (const Stat stat : {Stat::movement, Stat::thrust, Stat::drag, Stat::compartments,
                            Stat::width, Stat::regen, Stat::energy}) {
        add(grid::stat_name(stat), number_or_blank(grid::stat_value(stat, measured.stats)));
    }
    for (const grid::Facing side : grid::facings) {
        add(say(msg::card::weapons_facing, grid::facing_name(side)),
            number(measured.weapons_facing.at(static_cast<std::size_t>(side))));
    }
    add(say(msg::card::shots), number(measured.shots));
    add(say(msg::card::bridge_cover), number_or_blank(grid::bridge_cover(given.ship)));
    add(say(msg::card::worst_hit), number_or_blank(grid::worst_hit(given.ship, given.rules)));
    add(say(msg::card::verdict), report::short_verdict(grid::inspect(given, given.rules)));
    return measures;
}

Result compared(const ShipArgument& first, const ShipArgument& second) {
    if (first.is_blank() && second.is_blank()) {
        return "";
    }
    const grid::ShipMeasures one = grid::measures_of_ship(first.ship, first.rules);
    const grid::ShipMeasures other = grid::measures_of_ship(second.ship, second.rules);
    std::vector<Measure> left = measures_of(first, one);
    std::vector<Measure> right = measures_of(second, other);
    const auto count = [](const grid::ShipMeasures& measured, const grid::Part& part) {
        const auto found = measured.parts.find(part.code);
        return number(found == measured.parts.end() ? 0 : found->second);
    };
    for (const grid::Part& part : (first.is_blank() ? second : first).rules.parts.all()) {
        if (count(one, part) + count(other, part) > 0) {
            left.push_back({grid::title(part), first.is_blank() ? Cell() : count(one, part)});
            right.push_back({"", second.is_blank() ? Cell() : count(other, part)});
        }
    }
    Table table = result_table(std::ssize(left), 4);
    for (std::size_t row = 0; row < left.size(); ++row) {
        const double* from = std::get_if<double>(&left[row].value);
        const double* to = std::get_if<double>(&right[row].value);
        table.set_row(static_cast<int>(row),
                      {left[row].label, left[row].value, right[row].value,
                       from != nullptr && to != nullptr ? Cell(*to - *from) : Cell()});
    }
    return table;
}

grid::Loss read_loss(const Optional& stat) {
    const std::optional<Text> typed = stat.value();
    const std::string word = typed ? lower_case(typed->text()) : "movement";
    for (const auto& [name, loss] :
         {std::pair("movement", grid::Loss::movement), std::pair("regen", grid::Loss::regen),
          std::pair("energy", grid::Loss::energy), std::pair("shots", grid::Loss::shots)}) {
        if (word == name) {
            return loss;
        }
    }
    throw Fault(msg::advice::not_a_loss, typed->text());
}

Result weak_spot_table(const ShipArgument& given, grid::Loss loss) {
    const auto losses = grid::weak_spots(given.ship, given.rules, loss);
    if (!losses) {
        return NoAnswer{report::explain_too_wide(
            grid::stats_of(given.ship, given.rules).counts.width, given.rules)};
    }
    std::map<grid::Square, double> values;
    for (const grid::Compartment& compartment : given.ship.compartments()) {
        values[compartment.square] = number(losses->at(given.ship.index_of(compartment)));
    }
    return grid_table(given.ship.frame(), values, 0.0);
}

} // namespace

void add_designer_functions(Catalog& catalog) {
    catalog.add("GRID_DESIGN",
                "The best legal ship for a list of wishes, as text: the fastest, then the "
                "smallest. #N/A if there is none. The sidebar shows why.",
                {R"(GRID_MOVEMENT(GRID_DESIGN("WP^ = 1; AM = 1; RE = 1";"max = 5")))", "8"},
                {wishes_help, grid_rules_help},
                [](const Range& wishes, const Optional& rules) -> Result {
                    return for_wishes(wishes, rules, grid::design, design_text);
                });

    catalog.add("GRID_FINISH",
                "The best legal ship that keeps a drawing and meets some wishes, as text. A drawn "
                "hull may become any part. #N/A if there is none. The sidebar shows why.",
                {R"(GRID_COMPARTMENTS(GRID_FINISH("WP^ . WP^ / HU HU HU";"movement = 5")))", "5"},
                {ship_help, wishes_help, grid_rules_help},
                [](const Range& ship, const Optional& wishes, const Optional& rules) -> Result {
                    return finished_text(ship, wishes, rules);
                });

    catalog.add("GRID_TRADEOFFS",
                "What speed costs. For each Movement, a row: it, the smallest ship's compartments, "
                "thrusters and width, room under max, and if proved best. Enter with "
                "Ctrl+Shift+Enter.",
                {R"(INDEX(GRID_TRADEOFFS("WP^ = 1; AM = 1; RE = 1");9;2))", "6"},
                {wishes_help, grid_rules_help},
                [](const Range& wishes, const Optional& rules) -> Result {
                    return for_wishes(wishes, rules, grid::tradeoffs, tradeoff_table);
                });

    catalog.add("GRID_COMPARE",
                "Two ships side by side, a row for each figure: its label, the first ship's, the "
                "second's, and the second less the first. Enter it with Ctrl+Shift+Enter.",
                {R"(INDEX(GRID_COMPARE("RE BR BA / TH . TH";"RE BR BA / . TH .");1;4))", "-5"},
                {ship_help, {"other", "The second ship, in cells or as text."}, grid_rules_help},
                [](const Range& ship, const Range& other, const Optional& rules) -> Result {
                    const ShipArgument first = read_ship(ship, rules);
                    return compared(first, read_ship(other, rules));
                });

    catalog.add(
        "GRID_WEAKSPOTS",
        "For each square, the Movement or other stat that is lost if it alone is destroyed. An "
        "array shaped like the ship: enter it with Ctrl+Shift+Enter.",
        {R"(INDEX(GRID_WEAKSPOTS(". WP^ . / RE BR BA / TH . TH");3;1))", "6"},
        {ship_help,
         grid_rules_help,
         {"stat", "movement, regen, energy or shots. Movement if left out."}},
        [](const Range& ship, const Optional& rules, const Optional& stat) -> Result {
            const ShipArgument given = read_ship(ship, rules);
            return weak_spot_table(given, read_loss(stat));
        });
}

} // namespace starwright::sheet
