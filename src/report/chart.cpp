#include "report/ssd_ship.hpp"

#include "base/join.hpp"
#include "messages/chart.hpp"

namespace starwright::report {
namespace {

std::string rounding_step(const expstr::Reading& reading, Rounding rounding) {
    const std::string product = reading.product.text();
    if (rounding == Rounding::nearest) {
        return say(msg::chart::rounded_to_nearest, product, reading.rounded);
    }
    return rounding == Rounding::up ? say(msg::chart::rounded_up, product, reading.rounded)
                                    : say(msg::chart::rounded_down, product, reading.rounded);
}

std::string shift_step(const expstr::Reading& reading, const expstr::Row& row,
                       const expstr::Tech& tech) {
    if (tech.shift < 0) {
        return say(msg::chart::shifted_lower.for_count(-tech.shift), tech.name, -tech.shift,
                   row.label(), row.size_class, row.move_cost.text());
    }
    if (reading.shift < tech.shift) {
        return say(msg::chart::shifted_to_top.for_count(tech.shift), tech.name, tech.shift,
                   row.label(), row.size_class, row.move_cost.text());
    }
    return say(msg::chart::shifted_higher.for_count(tech.shift), tech.name, tech.shift, row.label(),
               row.size_class, row.move_cost.text());
}

std::string look_up_step(const expstr::Reading& reading, const expstr::Row& found,
                         const expstr::Tech& tech) {
    if (tech.shift != 0) {
        return say(msg::chart::tng_row_before_shift, reading.rounded, found.label());
    }
    if (tech.chart == expstr::Chart::tng) {
        return say(msg::chart::tng_row, reading.rounded, tech.name, found.label(), found.size_class,
                   found.move_cost.text());
    }
    if (tech.millionths != expstr::Tech::one) {
        return say(msg::chart::row_after_multiplier, reading.rounded, found.label(),
                   found.size_class, found.move_cost.text());
    }
    return say(msg::chart::row, reading.rounded, tech.name, found.label(), found.size_class,
               found.move_cost.text());
}

std::string turn_mode_reached(const expstr::Scale& ship, std::int64_t boxes) {
    const expstr::Row row = ship.row().value();
    const expstr::TurnMode worst{expstr::TurnMode::count - 1};
    const std::optional<expstr::TurnMode> mode = row.turn_mode(boxes);
    if (!mode) {
        return say(msg::chart::no_turn_mode, boxes, worst.name(), row.impulse_for(worst).value(),
                   row.label());
    }
    const int needed = row.impulse_for(*mode).value();
    const std::optional<std::int64_t> added =
        mode->column > 0 ? expstr::impulse_to_add(ship, boxes, {mode->column - 1}) : std::nullopt;
    if (!added) {
        return say(msg::chart::best_turn_mode, boxes, mode->name(), needed);
    }
    const expstr::Row then = ship.row(*added).value();
    const std::string_view better = then.turn_mode(boxes + *added).value().name();
    if (then.low != row.low) {
        return say(msg::chart::turn_mode_and_next_row, boxes, mode->name(), needed, better,
                   boxes + *added, then.label());
    }
    return say(msg::chart::turn_mode_and_next, boxes, mode->name(), needed, better, boxes + *added);
}

} // namespace

std::string explain_row(const Decimal& strength, const expstr::Tech& tech,
                        const expstr::Rules& rules) {
    const expstr::Reading reading = expstr::read_chart(strength, tech, rules);
    std::vector<std::string> steps;
    if (tech.millionths != expstr::Tech::one) {
        steps.push_back(say(msg::chart::multiplied, tech.name, strength.text(),
                            expstr::multiplied(Decimal(1), tech).text(), reading.product.text()));
    }
    if (!reading.product.is_whole()) {
        steps.push_back(rounding_step(reading, rules.rounding));
    }
    if (!reading.found || !reading.row) {
        steps.push_back(say(msg::chart::under_the_chart, reading.rounded));
        return join(steps, " ");
    }
    steps.push_back(look_up_step(reading, *reading.found, tech));
    if (tech.shift != 0) {
        steps.push_back(shift_step(reading, *reading.row, tech));
    }
    if (reading.own) {
        steps.push_back(say(msg::chart::own_row));
    }
    if (reading.steps > 0) {
        steps.push_back(say(msg::chart::past_printed_rows.for_count(reading.steps), reading.steps));
    }
    return join(steps, " ");
}

std::string explain_turn_mode(const expstr::Scale& ship, std::int64_t impulse, std::int64_t hwarp,
                              const expstr::Tech& tech) {
    const expstr::Row row = ship.row().value();
    if (!row.impulse_for({expstr::TurnMode::count - 1})) {
        if (ship.rows().is_own(row.low)) {
            return say(msg::chart::no_modes_on_own_row, row.label());
        }
        return say(msg::chart::no_modes_on_row, row.label());
    }
    const std::int64_t boxes = expstr::turning_boxes(impulse, hwarp, tech);
    std::vector<std::string> steps;
    if (boxes != impulse) {
        steps.push_back(say(msg::chart::hwarp_counts, impulse, hwarp, boxes));
    } else if (hwarp > 0) {
        steps.push_back(say(msg::chart::hwarp_only_on_tng));
    }
    steps.push_back(turn_mode_reached(ship, boxes));
    return join(steps, " ");
}

std::string explain_out_of_reach(const expstr::Scale& ship, expstr::TurnMode mode) {
    const expstr::Row row = ship.row().value();
    if (row.impulse_for(mode)) {
        return say(msg::chart::impulse_never_catches_up, mode.name());
    }
    if (ship.rows().is_own(row.low)) {
        return say(msg::chart::out_of_reach_on_own_row, mode.name(), row.label());
    }
    return say(msg::chart::out_of_reach_on_row, mode.name(), row.label());
}

} // namespace starwright::report
