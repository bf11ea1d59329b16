// The EXPSTR functions that read the chart.

#include "base/text.hpp"
#include "expstr/chart/own_chart.hpp"
#include "expstr/ssd/ssd.hpp"
#include "messages/chart.hpp"
#include "report/ssd_ship.hpp"
#include "sheet/functions/expstr_help.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/game_arguments.hpp"

namespace starwright::sheet {
namespace {

/// The three arguments that pick a row.
struct Lookup {
    Decimal strength;
    expstr::Rules rules;
    const expstr::Tech& tech;
    expstr::Scale scale;

    Lookup(const Required& strength_argument, const Optional& tech_argument,
           const Optional& rules_argument)
        : strength(strength_argument.number()), rules(read_expstr_rules(rules_argument)),
          tech(read_tech(tech_argument, rules)), scale(strength, tech, rules) {}

    Lookup(const Lookup&) = delete; // Its members refer to each other.

    [[nodiscard]] std::string working() const { return report::explain_row(strength, tech, rules); }

    template <typename Read>
    [[nodiscard]] Result from_row(Read read) const {
        const std::optional<expstr::Row> found = scale.row();
        return found ? Result(read(*found)) : NoAnswer{working()};
    }
};

std::int64_t read_tracks(const Optional& tracks) {
    const std::optional<Text> given = tracks.value();
    if (!given) {
        return std::ssize(expstr::tracks);
    }
    if (lower_case(given->text()) == "none") {
        return 0;
    }
    if (!has_digit(given->text())) {
        throw Fault(msg::chart::bad_tracks_argument, given->text());
    }
    if (given->whole() > std::ssize(expstr::tracks)) {
        throw Fault(msg::chart::too_many_tracks, given->text());
    }
    return given->whole();
}

Result least_impulse(const Lookup& ship, expstr::TurnMode wanted, const Optional& impulse) {
    const std::optional<Text> given = impulse.value();
    const std::int64_t now = given ? given->whole() : 0;
    return ship.from_row([&](const expstr::Row& row) -> Result {
        const std::optional<int> needed = row.impulse_for(wanted);
        if (needed && (!given || *needed <= now)) {
            return number(*needed);
        }
        const auto added = given ? expstr::impulse_to_add(ship.scale, now, wanted) : std::nullopt;
        return added ? Result(number(now + *added))
                     : NoAnswer{report::explain_out_of_reach(ship.scale, wanted)};
    });
}

Table techs_table(std::span<const expstr::Tech> levels) {
    Table table = result_table(std::ssize(levels), 3);
    int row = 0;
    for (const expstr::Tech& tech : levels) {
        const bool shifts = tech.chart == expstr::Chart::tng;
        table.set_row(row++,
                      {tech.name, cat(expstr::chart_name(tech.chart)),
                       shifts ? number(-tech.shift) : number(tech.millionths) / expstr::Tech::one});
    }
    return table;
}

Table chart_table(const std::vector<expstr::Row>& rows) {
    std::vector<Cell> heading{"expstr", "size_class", "move_cost"};
    for (const std::string_view mode : expstr::TurnMode::names) {
        heading.emplace_back(std::string(mode));
    }
    Table table = result_table(std::ssize(rows) + 1, std::ssize(heading));
    int line = 0;
    table.set_row(line, heading);
    for (const expstr::Row& row : rows) {
        std::vector<Cell> cells{row.label(), number(row.size_class), row.move_cost.text()};
        for (const int needed : row.impulse) {
            cells.push_back(needed < 0 ? Cell(expstr::column_text(needed)) : Cell(number(needed)));
        }
        table.set_row(++line, cells);
    }
    return table;
}

} // namespace

void add_chart_functions(Catalog& catalog) {
    catalog.add(
        "EXPSTR_TOTAL",
        "The chart's Explosion Strength: internals + ExcDam + 1 for each other track. It is not "
        "the official game's figure of that name. The sidebar shows why.",
        {"EXPSTR_TOTAL(99;6)", "108"},
        {{"internals", "The internal boxes on the SSD, without shields or tracks."},
         {"excdam", "The Excess Damage boxes."},
         {"tracks", "Sensor, Scanner and DamCon tracks: 3 unless given. Calc passes a blank as 0, "
                    "so for no tracks write \"none\"."}},
        [](const Required& internals, const Optional& excdam, const Optional& tracks) -> Result {
            const std::int64_t internal_boxes = internals.whole();
            const std::int64_t excdam_boxes = excdam.whole_or(0);
            return number(
                expstr::explosion_strength(internal_boxes, excdam_boxes, read_tracks(tracks)));
        });

    catalog.add(
        "EXPSTR_SIZECLASS",
        "The Size Class for an Explosion Strength. The chart is a fan's guideline, and published "
        "ships often depart from it. The sidebar shows why.",
        {"EXPSTR_SIZECLASS(108)", "3"}, {expstr_help, tech_help, expstr_rules_help},
        [](const Required& strength, const Optional& tech, const Optional& rules) -> Result {
            return Lookup(strength, tech, rules).from_row([](const expstr::Row& row) {
                return number(row.size_class);
            });
        });

    catalog.add(
        "EXPSTR_MOVECOST",
        "The Move Cost for an Explosion Strength, as a number to calculate with. The chart is a "
        "fan's guideline, and published ships often depart from it. The sidebar shows why.",
        {"EXPSTR_MOVECOST(95)", "0.75"}, {expstr_help, tech_help, expstr_rules_help},
        [](const Required& strength, const Optional& tech, const Optional& rules) -> Result {
            return Lookup(strength, tech, rules).from_row([](const expstr::Row& row) {
                return row.move_cost.value();
            });
        });

    catalog.add(
        "EXPSTR_MOVECOSTTEXT",
        "The Move Cost for an Explosion Strength, as text such as 2/3. The chart is a fan's "
        "guideline, and published ships often depart from it.",
        {"EXPSTR_MOVECOSTTEXT(85)", "2/3"}, {expstr_help, tech_help, expstr_rules_help},
        [](const Required& strength, const Optional& tech, const Optional& rules) -> Result {
            return Lookup(strength, tech, rules).from_row([](const expstr::Row& row) {
                return row.move_cost.text();
            });
        });

    catalog.add("EXPSTR_TURNMODE",
                "The best Turn Mode (SW, SF, AA, or A to K) that a ship's impulse reaches, or #N/A "
                "if it reaches none. The chart is a fan's guideline. The sidebar shows why.",
                {"EXPSTR_TURNMODE(108;4)", "D"},
                {expstr_help, impulse_help, tech_help, hwarp_help, expstr_rules_help},
                [](const Required& strength, const Required& impulse, const Optional& tech,
                   const Optional& hwarp, const Optional& rules) -> Result {
                    const Lookup ship(strength, tech, rules);
                    const std::int64_t impulse_boxes = impulse.whole();
                    const std::int64_t hwarp_boxes = hwarp.whole_or(0);
                    return ship.from_row([&](const expstr::Row& row) -> Result {
                        if (const auto mode = row.turn_mode(
                                expstr::turning_boxes(impulse_boxes, hwarp_boxes, ship.tech))) {
                            return std::string(mode->name());
                        }
                        return NoAnswer{report::explain_turn_mode(ship.scale, impulse_boxes,
                                                                  hwarp_boxes, ship.tech)};
                    });
                });

    catalog.add(
        "EXPSTR_ROW",
        "The label of the chart row that is read, after the tech level's multiplier or shift.",
        {R"(EXPSTR_ROW(50;"4Xs"))", "28-29"}, {expstr_help, tech_help, expstr_rules_help},
        [](const Required& strength, const Optional& tech, const Optional& rules) -> Result {
            return Lookup(strength, tech, rules).from_row([](const expstr::Row& row) {
                return row.label();
            });
        });

    catalog.add(
        "EXPSTR_HEADROOM",
        "How many boxes can be added before the ship moves to another row of the chart.",
        {"EXPSTR_HEADROOM(108)", "21"}, {expstr_help, tech_help, expstr_rules_help},
        [](const Required& strength, const Optional& tech, const Optional& rules) -> Result {
            const Lookup ship(strength, tech, rules);
            const auto room = expstr::headroom(ship.strength, ship.tech, ship.rules);
            return room ? Result(number(*room)) : NoAnswer{ship.working()};
        });

    catalog.add(
        "EXPSTR_IMPULSEFOR",
        "The least impulse that gives a Turn Mode, or a better one. #N/A if the ship is too big "
        "ever to reach it.",
        {R"(EXPSTR_IMPULSEFOR(108;"B"))", "6"},
        {expstr_help,
         {"mode", "The Turn Mode wanted: SW, SF, AA, or A to K."},
         tech_help,
         expstr_rules_help,
         {"impulse", "The ship's impulse now. If given, the answer allows for the added boxes, "
                     "which count toward Explosion Strength."}},
        [](const Required& strength, const Required& mode, const Optional& tech,
           const Optional& rules, const Optional& impulse) -> Result {
            const Lookup ship(strength, tech, rules);
            return least_impulse(ship, read_turn_mode(mode), impulse);
        });

    catalog.add(
        "EXPSTR_EXPLAIN",
        "The working of Size Class, Move Cost and Turn Mode in words, or why they show an error.",
        {"EXPSTR_EXPLAIN(108;4)",
         "Explosion Strength 108 at tech 0Xs is on row 100-129 of the non-TNG chart: Size Class 3, "
         "Move Cost 1. With 4 impulse it has Turn Mode D, which needs 4; C needs 5."},
        {expstr_help,
         {"impulse", "The impulse boxes on the SSD: 0 unless given."},
         tech_help,
         hwarp_help,
         expstr_rules_help},
        [](const Required& strength, const Optional& impulse, const Optional& tech,
           const Optional& hwarp, const Optional& rules) -> Result {
            return or_reason([&] {
                const Lookup ship(strength, tech, rules);
                const std::int64_t impulse_boxes = impulse.whole_or(0);
                const std::int64_t hwarp_boxes = hwarp.whole_or(0);
                return ship.scale.row() ? cat(ship.working(), " ",
                                              report::explain_turn_mode(ship.scale, impulse_boxes,
                                                                        hwarp_boxes, ship.tech))
                                        : ship.working();
            });
        });

    catalog.add(
        "EXPSTR_CHART",
        "The whole chart for a tech level, in the ship's real boxes. An array of 17 columns, and "
        "as printed 21 rows (non-TNG) or 23 (TNG): enter it with Ctrl+Shift+Enter.",
        {R"(INDEX(EXPSTR_CHART("2Xl");2;1))", "0-19"}, {tech_help, expstr_rules_help},
        [](const Optional& tech, const Optional& rules) -> Result {
            const expstr::Rules house_rules = read_expstr_rules(rules);
            return chart_table(expstr::chart_for(read_tech(tech, house_rules), house_rules));
        });

    catalog.add(
        "EXPSTR_TECHS",
        "The tech levels, each with its chart and its multiplier or shift. An array of 3 columns, "
        "with 15 rows and then your own levels: enter it with Ctrl+Shift+Enter.",
        {"INDEX(EXPSTR_TECHS();1;3)", "1.1"}, {expstr_rules_help},
        [](const Optional& rules) -> Result {
            return techs_table(read_expstr_rules(rules).tech_levels());
        });

    catalog.add("EXPSTR_TECH",
                "A tech level as EXPSTR_TECHS lists it, however it was typed. With none, the usual "
                "level.",
                {R"(EXPSTR_TECH("2x"))", "2Xs"},
                {{"tech", "A warp tech level, in any spelling that the other functions accept."},
                 expstr_rules_help},
                [](const Optional& tech, const Optional& rules) -> Result {
                    return read_tech(tech, read_expstr_rules(rules)).name;
                });
}

} // namespace starwright::sheet
