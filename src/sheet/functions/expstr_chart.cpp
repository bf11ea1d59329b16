// The EXPSTR functions that read the chart.

#include "base/text.hpp"
#include "expstr/ssd.hpp"
#include "sheet/expstr_input.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/number.hpp"
#include "words/chart.hpp"

namespace starwright::sheet {
namespace {

constexpr ArgumentHelp expstr_help{"expstr",
                                   "The box count from EXPSTR_TOTAL (MegaBoxes from tech 3X on), "
                                   "not the official game's much smaller Explosion Strength."};
constexpr ArgumentHelp tech_help{
    "tech", "Warp tech level, 0Xs unless given. Non-TNG: 0Xe, 0Xs, 0Xl, 1X, 2Xe, 2Xs, 2Xl. "
            "TNG: 3X, 4Xe, 4Xs, 4Xl, 5X, 6Xe, 6Xs, 6Xl."};
constexpr ArgumentHelp hwarp_help{
    "hwarp", "Boxes of HWARP or better. They add to impulse on the TNG chart only."};

/// The three arguments that pick a row.
struct Lookup {
    Decimal strength;
    expstr::Tech tech;
    expstr::Rules rules;

    Lookup(const Required& strength_argument, const Optional& tech_argument,
           const Optional& rules_argument)
        : strength(strength_argument.number()), tech(read_tech(tech_argument)),
          rules(read_expstr_rules(rules_argument)) {}

    [[nodiscard]] std::optional<expstr::Row> row() const {
        return expstr::read_chart(strength, tech, rules).row;
    }

    [[nodiscard]] std::string working() const { return words::explain_row(strength, tech, rules); }

    template <typename Read>
    [[nodiscard]] Result from_row(Read read) const {
        const std::optional<expstr::Row> found = row();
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
        throw InputError(words::bad_tracks_argument(given->text()));
    }
    return given->whole();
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
            cells.push_back(needed == expstr::dash ? Cell("-") : Cell(number(needed)));
        }
        table.set_row(++line, cells);
    }
    return table;
}

} // namespace

void add_chart_functions(Catalog& catalog) {
    catalog.add(
        "EXPSTR_TOTAL",
        "The chart's Explosion Strength: internals + ExcDam + 1 for each other track. The official "
        "game's figure of that name is much smaller (18 for the Federation heavy cruiser).",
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
        "ships often depart from it.",
        {"EXPSTR_SIZECLASS(108)", "3"}, {expstr_help, tech_help, expstr_rules_help},
        [](const Required& strength, const Optional& tech, const Optional& rules) -> Result {
            return Lookup(strength, tech, rules).from_row([](const expstr::Row& row) {
                return number(row.size_class);
            });
        });

    catalog.add(
        "EXPSTR_MOVECOST",
        "The Move Cost for an Explosion Strength, as a number to calculate with. The chart is a "
        "fan's guideline, and published ships often depart from it.",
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

    catalog.add(
        "EXPSTR_TURNMODE",
        "The best Turn Mode (SW, SF, AA, or A to K) that a ship's impulse reaches, or #N/A if it "
        "reaches none. The chart is a fan's guideline, and published ships often depart from it.",
        {"EXPSTR_TURNMODE(108;4)", "D"},
        {expstr_help,
         {"impulse", "The impulse boxes on the SSD."},
         tech_help,
         hwarp_help,
         expstr_rules_help},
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
                return NoAnswer{
                    words::explain_turn_mode(row, impulse_boxes, hwarp_boxes, ship.tech)};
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
         expstr_rules_help},
        [](const Required& strength, const Required& mode, const Optional& tech,
           const Optional& rules) -> Result {
            const Lookup ship(strength, tech, rules);
            const expstr::TurnMode wanted = read_turn_mode(mode);
            return ship.from_row([&](const expstr::Row& row) -> Result {
                const std::optional<int> needed = row.impulse_for(wanted);
                return needed ? Result(number(*needed))
                              : NoAnswer{words::explain_out_of_reach(row, wanted)};
            });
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
                const std::optional<expstr::Row> row = ship.row();
                return row ? cat(ship.working(), " ",
                                 words::explain_turn_mode(*row, impulse_boxes, hwarp_boxes,
                                                          ship.tech))
                           : ship.working();
            });
        });

    catalog.add(
        "EXPSTR_CHART",
        "The whole chart for a tech level, with its ranges in the ship's real boxes. An "
        "array of 17 columns, and 21 rows (non-TNG) or 23 (TNG): enter it with Ctrl+Shift+Enter.",
        {R"(INDEX(EXPSTR_CHART("2Xl");2;1))", "0-19"}, {tech_help, expstr_rules_help},
        [](const Optional& tech, const Optional& rules) -> Result {
            const expstr::Tech level = read_tech(tech);
            return chart_table(expstr::chart_for(level, read_expstr_rules(rules)));
        });

    catalog.add(
        "EXPSTR_TECHS",
        "The tech levels, each with its chart and its multiplier or shift. An array of 15 rows and "
        "3 columns: enter it with Ctrl+Shift+Enter.",
        {"INDEX(EXPSTR_TECHS();1;3)", "1.1"}, []() -> Result {
            Table table = result_table(std::ssize(expstr::techs), 3);
            int row = 0;
            for (const expstr::Tech& tech : expstr::techs) {
                const bool shifts = tech.chart == expstr::Chart::tng;
                table.set_row(row++, {cat(tech.name), cat(expstr::chart_name(tech.chart)),
                                      shifts ? number(-tech.shift) : tech.tenths / 10.0});
            }
            return table;
        });

    catalog.add("EXPSTR_TECH",
                "A tech level as EXPSTR_TECHS lists it, however it was typed. With none, the usual "
                "level.",
                {R"(EXPSTR_TECH("2x"))", "2Xs"},
                {{"tech", "A warp tech level, in any spelling that the other functions accept."}},
                [](const Optional& tech) -> Result { return cat(read_tech(tech).name); });
}

} // namespace starwright::sheet
