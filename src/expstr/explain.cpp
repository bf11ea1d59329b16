#include "expstr/explain.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "words/phrase.hpp"

#include <set>
#include <vector>

namespace starwright::expstr {
namespace {

std::string_view rounding_words(Rounding rounding) {
    if (rounding == Rounding::nearest) {
        return "to the nearest box,";
    }
    return rounding == Rounding::up ? "up to" : "down to";
}

std::string figure_looked_up(const Decimal& expstr, const Tech& tech, const Reading& reading,
                             const Rules& rules) {
    std::string text = cat("Explosion Strength ", expstr.text(),
                           tech.chart == Chart::tng ? " MegaBoxes" : "", " at tech ", tech.name);
    if (tech.tenths != 10) {
        text += cat(" (× ", Decimal(1).times_tenths(tech.tenths).text(), " = ",
                    reading.product.text(), ")");
    }
    if (!reading.product.is_whole()) {
        text += cat(", rounded ", rounding_words(rules.rounding), " ", reading.rounded, ",");
    }
    return text;
}

} // namespace

std::string explain_row(const Decimal& expstr, const Tech& tech, const Rules& rules) {
    const Reading reading = read_chart(expstr, tech, rules);
    std::string text = figure_looked_up(expstr, tech, reading, rules);
    if (!reading.found || !reading.row) {
        return text + " is under 3, where the TNG chart starts, so the chart gives no answer.";
    }
    const Row& row = *reading.row;
    text +=
        cat(" is on row ", reading.found->label(), " of the ", chart_name(tech.chart), " chart");
    if (tech.shift > 0) {
        text += cat(", and ", tech.name, " reads ", words::counted(tech.shift, "row"),
                    reading.shift < tech.shift ? " higher but stops at the top" : " higher",
                    ", on row ", row.label());
    }
    if (reading.steps > 0) {
        text += cat(", ", words::counted(reading.steps, "step"), " past the printed rows");
    }
    return cat(text, ": Size Class ", row.size_class, ", Move Cost ", row.move_cost.text(), ".");
}

std::string explain_turn_mode(const Row& row, std::int64_t impulse, std::int64_t hwarp,
                              const Tech& tech) {
    const TurnMode worst{TurnMode::count - 1};
    const std::optional<int> least = row.impulse_for(worst);
    if (!least) {
        return cat("There is no Turn Mode on row ", row.label(),
                   ": from 1000, the steps have moved every column off the non-TNG chart.");
    }
    const std::int64_t boxes = turning_boxes(impulse, hwarp, tech);
    std::string text = cat("With ", impulse, " impulse");
    if (boxes != impulse) {
        text += cat(" + ", hwarp, " HWARP = ", boxes);
    } else if (hwarp > 0) {
        text += " (HWARP counts only on the TNG chart)";
    }
    const std::optional<TurnMode> mode = row.turn_mode(boxes);
    if (!mode) {
        return cat(text, " there is no Turn Mode: even ", worst.name(), " needs ", *least,
                   " on row ", row.label(), ".");
    }
    text +=
        cat(" it has Turn Mode ", mode->name(), ", which needs ", row.impulse_for(*mode).value());
    if (mode->column > 0) {
        if (const std::optional<int> next = row.impulse_for({mode->column - 1})) {
            text += cat("; ", row.turn_mode(*next).value().name(), " needs ", *next);
        }
    }
    return text + ".";
}

std::string explain_out_of_reach(const Row& row, TurnMode mode) {
    return cat("No impulse gives Turn Mode ", mode.name(), " on row ", row.label(),
               ": each step past the non-TNG chart puts one more column out of reach.");
}

} // namespace starwright::expstr
