#include "expstr/explain.hpp"

#include "base/phrase.hpp"
#include "base/text.hpp"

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

std::string_view track_name(Role track) {
    if (track == Role::sensor) {
        return "Sensor";
    }
    return track == Role::scanner ? "Scanner" : "DamCon";
}

/// " Label: a, b and c.", or nothing if there are no items.
std::string note(std::string_view label, const std::vector<std::string>& items) {
    return items.empty() ? "" : cat(" ", label, ": ", listed(items, "and", 30), ".");
}

template <typename Wanted>
std::vector<std::string> names_once(const Ssd& ssd, Wanted wanted) {
    std::set<std::string> seen;
    std::vector<std::string> names;
    for (const System& system : ssd.systems) {
        if (wanted(system) && seen.insert(name_key(system.name)).second) {
            names.push_back(quote(system.name));
        }
    }
    return names;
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
        text += cat(", and ", tech.name, " reads ", counted(tech.shift, "row"),
                    reading.shift < tech.shift ? " higher but stops at the top" : " higher",
                    ", on row ", row.label());
    }
    if (reading.steps > 0) {
        text += cat(", ", counted(reading.steps, "step"), " past the printed rows");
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

std::string explain_ssd(const Ssd& ssd, const Rules& rules) {
    std::vector<std::string> headings;
    bool names_a_system = false;
    for (const auto& [name, word] : ssd.headings) {
        headings.push_back(quote(name.empty() ? word : cat(name, ": ", word)));
        names_a_system = names_a_system || is_familiar_system(name);
    }
    if (ssd.is_blank()) {
        return names_a_system
                   ? cat("No count is written in digits.", note("Skipped as headings", headings))
                   : "";
    }
    std::vector<std::string> assumed;
    std::vector<std::string> absent;
    for (const Role track : tracks) {
        if (!ssd.lists(track)) {
            assumed.emplace_back(track_name(track));
        } else if (!ssd.has_track(track)) {
            absent.emplace_back(track_name(track));
        }
    }
    const auto is_ignored = [](const System& system) { return system.role == Role::ignored; };
    const auto is_home_made = [&](const System& system) {
        return system.role == Role::internal && !is_familiar_system(system.name) &&
               !rules.systems.contains(name_key(system.name));
    };
    const std::int64_t hwarp = ssd.boxes(Role::hwarp);
    return cat(
        counted(ssd.internals(), "internal"), " + ", ssd.boxes(Role::excdam), " ExcDam + ",
        counted(ssd.track_count(), "track"), " = Explosion Strength ", ssd.total(),
        ". The internals include ", ssd.boxes(Role::impulse), " impulse",
        hwarp > 0 ? cat(" and ", hwarp, " HWARP") : "", ".",
        ssd.lists(Role::excdam) ? "" : " No ExcDam is listed.",
        note("Tracks assumed, as they are not listed", assumed),
        note("Tracks left out, as they have 0 boxes", absent),
        note("Counted as internals, taken for home-made systems", names_once(ssd, is_home_made)),
        note("Ignored", names_once(ssd, is_ignored)), note("Skipped as headings", headings));
}

} // namespace starwright::expstr
