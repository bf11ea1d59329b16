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
    if (tech.shift > 0) {
        return say("Explosion Strength {figure} MegaBoxes is on row {row} of the TNG chart.",
                   reading.rounded, found.label());
    }
    if (tech.chart == expstr::Chart::tng) {
        return say("Explosion Strength {figure} MegaBoxes at tech {tech} is on row {row} of the "
                   "TNG chart: Size Class {size}, Move Cost {cost}.",
                   reading.rounded, tech.name, found.label(), found.size_class,
                   found.move_cost.text());
    }
    if (tech.tenths != 10) {
        return say("{figure} is on row {row} of the non-TNG chart: Size Class {size}, Move Cost "
                   "{cost}.",
                   reading.rounded, found.label(), found.size_class, found.move_cost.text());
    }
    return say("Explosion Strength {figure} at tech {tech} is on row {row} of the non-TNG chart: "
               "Size Class {size}, Move Cost {cost}.",
               reading.rounded, tech.name, found.label(), found.size_class, found.move_cost.text());
}

std::string turn_mode_reached(const expstr::Row& row, std::int64_t boxes) {
    const expstr::TurnMode worst{expstr::TurnMode::count - 1};
    const std::optional<expstr::TurnMode> mode = row.turn_mode(boxes);
    if (!mode) {
        return say("With {impulse} impulse there is no Turn Mode: even {worst} needs {least} on "
                   "row {row}.",
                   boxes, worst.name(), row.impulse_for(worst).value(), row.label());
    }
    const int needed = row.impulse_for(*mode).value();
    const std::optional<int> next =
        mode->column > 0 ? row.impulse_for({mode->column - 1}) : std::nullopt;
    if (!next) {
        return say("With {impulse} impulse it has Turn Mode {mode}, which needs {needed}.", boxes,
                   mode->name(), needed);
    }
    return say("With {impulse} impulse it has Turn Mode {mode}, which needs {needed}; {better} "
               "needs {more}.",
               boxes, mode->name(), needed, row.turn_mode(*next).value().name(), *next);
}

} // namespace

std::string explain_row(const Decimal& strength, const expstr::Tech& tech,
                        const expstr::Rules& rules) {
    const expstr::Reading reading = expstr::read_chart(strength, tech, rules);
    std::vector<std::string> steps;
    if (tech.tenths != 10) {
        steps.push_back(say("At tech {tech}, Explosion Strength {strength} × {multiplier} = "
                            "{product}.",
                            tech.name, strength.text(), Decimal(1).times_tenths(tech.tenths).text(),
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
    if (tech.shift > 0) {
        steps.push_back(shift_step(reading, *reading.row, tech));
    }
    if (reading.steps > 0) {
        steps.push_back(say_for(reading.steps, "That row is {count} step past the printed rows.",
                                "That row is {count} steps past the printed rows.", reading.steps));
    }
    return join(steps, " ");
}

std::string explain_turn_mode(const expstr::Row& row, std::int64_t impulse, std::int64_t hwarp,
                              const expstr::Tech& tech) {
    if (!row.impulse_for({expstr::TurnMode::count - 1})) {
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
    steps.push_back(turn_mode_reached(row, boxes));
    return join(steps, " ");
}

std::string explain_out_of_reach(const expstr::Row& row, expstr::TurnMode mode) {
    return say("No impulse gives Turn Mode {mode} on row {row}: each step past the non-TNG chart "
               "puts one more column out of reach.",
               mode.name(), row.label());
}

std::string bad_tech_argument(std::string_view typed, std::span<const expstr::Tech> known) {
    std::vector<std::string> names;
    names.reserve(known.size());
    for (const expstr::Tech& tech : known) {
        names.emplace_back(tech.name);
    }
    return say("The tech argument is {typed}, which is not a tech level. Give {levels}.",
               quote(typed), listed(names, "or"));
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

std::string system_setting_without_name(std::string_view setting) {
    return say("{setting} names no system. Write it like \"system Web = ignored\".", setting);
}

std::string bad_last_row(std::string_view setting, std::string_view typed) {
    return say("{setting} can't be {typed}. Give 399 or 329.", setting, quote(typed));
}

} // namespace starwright::words
