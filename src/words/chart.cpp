#include "words/chart.hpp"

#include "base/join.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"

#include <vector>

namespace starwright::words {
namespace {

std::string rounding_step(const expstr::Reading& reading, Rounding rounding) {
    const std::string product = reading.product.text();
    if (rounding == Rounding::nearest) {
        return say("{product} is rounded to the nearest box, {whole}.", product, reading.rounded);
    }
    return rounding == Rounding::up
               ? say("{product} is rounded up to {whole}.", product, reading.rounded)
               : say("{product} is rounded down to {whole}.", product, reading.rounded);
}

std::string shift_step(const expstr::Reading& reading, const expstr::Row& row,
                       const expstr::Tech& tech) {
    if (tech.shift < 0) {
        return say_for(
            -tech.shift,
            "{tech} reads {count} row lower, on row {row}: Size Class {size}, Move Cost {cost}.",
            "{tech} reads {count} rows lower, on row {row}: Size Class {size}, Move Cost {cost}.",
            tech.name, -tech.shift, row.label(), row.size_class, row.move_cost.text());
    }
    if (reading.shift < tech.shift) {
        return say_for(tech.shift,
                       "{tech} reads {count} row higher but stops at the top, on row {row}: Size "
                       "Class {size}, Move Cost {cost}.",
                       "{tech} reads {count} rows higher but stops at the top, on row {row}: Size "
                       "Class {size}, Move Cost {cost}.",
                       tech.name, tech.shift, row.label(), row.size_class, row.move_cost.text());
    }
    return say_for(
        tech.shift,
        "{tech} reads {count} row higher, on row {row}: Size Class {size}, Move Cost {cost}.",
        "{tech} reads {count} rows higher, on row {row}: Size Class {size}, Move Cost {cost}.",
        tech.name, tech.shift, row.label(), row.size_class, row.move_cost.text());
}

std::string look_up_step(const expstr::Reading& reading, const expstr::Row& found,
                         const expstr::Tech& tech) {
    if (tech.shift != 0) {
        return say("Explosion Strength {figure} MegaBoxes is on row {row} of the TNG chart.",
                   reading.rounded, found.label());
    }
    if (tech.chart == expstr::Chart::tng) {
        return say("Explosion Strength {figure} MegaBoxes at tech {tech} is on row {row} of the "
                   "TNG chart: Size Class {size}, Move Cost {cost}.",
                   reading.rounded, tech.name, found.label(), found.size_class,
                   found.move_cost.text());
    }
    if (tech.millionths != expstr::Tech::one) {
        return say("{figure} is on row {row} of the non-TNG chart: Size Class {size}, Move Cost "
                   "{cost}.",
                   reading.rounded, found.label(), found.size_class, found.move_cost.text());
    }
    return say("Explosion Strength {figure} at tech {tech} is on row {row} of the non-TNG chart: "
               "Size Class {size}, Move Cost {cost}.",
               reading.rounded, tech.name, found.label(), found.size_class, found.move_cost.text());
}

std::string turn_mode_reached(const expstr::Scale& ship, std::int64_t boxes) {
    const expstr::Row row = ship.row().value();
    const expstr::TurnMode worst{expstr::TurnMode::count - 1};
    const std::optional<expstr::TurnMode> mode = row.turn_mode(boxes);
    if (!mode) {
        return say("With {impulse} impulse there is no Turn Mode: even {worst} needs {least} on "
                   "row {row}.",
                   boxes, worst.name(), row.impulse_for(worst).value(), row.label());
    }
    const int needed = row.impulse_for(*mode).value();
    const std::optional<std::int64_t> added =
        mode->column > 0 ? expstr::impulse_to_add(ship, boxes, {mode->column - 1}) : std::nullopt;
    if (!added) {
        return say("With {impulse} impulse it has Turn Mode {mode}, which needs {needed}.", boxes,
                   mode->name(), needed);
    }
    const expstr::Row then = ship.row(*added).value();
    const std::string_view better = then.turn_mode(boxes + *added).value().name();
    if (then.low != row.low) {
        return say("With {impulse} impulse it has Turn Mode {mode}, which needs {needed}; {better} "
                   "needs {more}, as the added boxes move the ship to row {row}.",
                   boxes, mode->name(), needed, better, boxes + *added, then.label());
    }
    return say("With {impulse} impulse it has Turn Mode {mode}, which needs {needed}; {better} "
               "needs {more}.",
               boxes, mode->name(), needed, better, boxes + *added);
}

std::string tech_names(std::span<const expstr::Tech> known) {
    std::vector<std::string> names;
    names.reserve(known.size());
    for (const expstr::Tech& tech : known) {
        names.push_back(tech.name);
    }
    return listed(names, "or", 30);
}

} // namespace

std::string explain_row(const Decimal& strength, const expstr::Tech& tech,
                        const expstr::Rules& rules) {
    const expstr::Reading reading = expstr::read_chart(strength, tech, rules);
    std::vector<std::string> steps;
    if (tech.millionths != expstr::Tech::one) {
        steps.push_back(say("At tech {tech}, Explosion Strength {strength} × {multiplier} = "
                            "{product}.",
                            tech.name, strength.text(), expstr::multiplied(Decimal(1), tech).text(),
                            reading.product.text()));
    }
    if (!reading.product.is_whole()) {
        steps.push_back(rounding_step(reading, rules.rounding));
    }
    if (!reading.found || !reading.row) {
        steps.push_back(say("Explosion Strength {figure} MegaBoxes is under 3, where the TNG chart "
                            "starts, so the chart gives no answer.",
                            reading.rounded));
        return join(steps, " ");
    }
    steps.push_back(look_up_step(reading, *reading.found, tech));
    if (tech.shift != 0) {
        steps.push_back(shift_step(reading, *reading.row, tech));
    }
    if (reading.own) {
        steps.push_back(say("That row is one of your house rules."));
    }
    if (reading.steps > 0) {
        steps.push_back(say_for(reading.steps, "That row is {count} step past the printed rows.",
                                "That row is {count} steps past the printed rows.", reading.steps));
    }
    return join(steps, " ");
}

std::string explain_turn_mode(const expstr::Scale& ship, std::int64_t impulse, std::int64_t hwarp,
                              const expstr::Tech& tech) {
    const expstr::Row row = ship.row().value();
    if (!row.impulse_for({expstr::TurnMode::count - 1})) {
        if (ship.rows().is_own(row.low)) {
            return say("There is no Turn Mode on your row {row}: every column is out of reach.",
                       row.label());
        }
        return say("There is no Turn Mode on row {row}: from 1000, the steps have moved every "
                   "column off the non-TNG chart.",
                   row.label());
    }
    const std::int64_t boxes = expstr::turning_boxes(impulse, hwarp, tech);
    std::vector<std::string> steps;
    if (boxes != impulse) {
        steps.push_back(say("HWARP counts as impulse: {impulse} impulse + {hwarp} HWARP = {boxes}.",
                            impulse, hwarp, boxes));
    } else if (hwarp > 0) {
        steps.push_back(say("HWARP counts as impulse only on the TNG chart."));
    }
    steps.push_back(turn_mode_reached(ship, boxes));
    return join(steps, " ");
}

std::string explain_out_of_reach(const expstr::Scale& ship, expstr::TurnMode mode) {
    const expstr::Row row = ship.row().value();
    if (row.impulse_for(mode)) {
        return say("No added impulse gives Turn Mode {mode}: the boxes move the ship to rows that "
                   "need still more.",
                   mode.name());
    }
    if (ship.rows().is_own(row.low)) {
        return say("No impulse gives Turn Mode {mode} on your row {row}.", mode.name(),
                   row.label());
    }
    return say("No impulse gives Turn Mode {mode} on row {row}: each step past the non-TNG chart "
               "puts one more column out of reach.",
               mode.name(), row.label());
}

std::string bad_tech(std::string_view typed, std::span<const expstr::Tech> known) {
    return say("There is no tech level {typed}. Give {levels}.", quote(typed), tech_names(known));
}

std::string bad_tech_argument(std::string_view typed, std::span<const expstr::Tech> known) {
    return say("The tech argument is {typed}, which is not a tech level. Give {levels}.",
               quote(typed), tech_names(known));
}

std::string bad_mode_argument(std::string_view typed) {
    return say("The mode argument is {typed}, which is not a Turn Mode. Give SW, SF, AA or a "
               "letter from A to K.",
               quote(typed));
}

std::string bad_tracks_argument(std::string_view typed) {
    return say("The tracks argument is {typed}, which is not a number. Give a whole number, or "
               "\"none\".",
               quote(typed));
}

} // namespace starwright::words
