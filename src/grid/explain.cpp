#include "grid/explain.hpp"

#include "base/join.hpp"
#include "grid/messages.hpp"
#include "grid/model/stats.hpp"
#include "words/phrase.hpp"

namespace starwright::grid {
namespace {

/// To two decimals, cut and not rounded, so that 7.999 never shows as 8.
std::string quotient(std::int64_t thrust, std::int64_t drag) {
    if (thrust % drag == 0) {
        return cat(thrust / drag);
    }
    const std::int64_t hundredths = thrust * 100 / drag;
    return cat(hundredths / 100, ".", hundredths / 10 % 10, hundredths % 10,
               thrust * 100 % drag == 0 ? "" : "…");
}

std::string working(const Stats& stats, const Rules& rules) {
    const Counts& counts = stats.counts;
    const std::optional<std::int64_t> drag = counts.drag();
    if (stats.out_of_action) {
        return "The bridge is destroyed, so the ship is out of action: Movement 0.";
    }
    if (counts.compartments == 0) {
        return "Nothing is left of the ship: Movement 0.";
    }
    if (!drag) {
        return explain_too_wide(counts.width);
    }
    std::string_view step = stats.thrust % *drag == 0 ? "" : ", rounded down";
    if (stats.thrust / *drag > rules.cap) {
        step = ", which is over the cap";
    }
    return cat(
        "Thrust ", stats.thrust, " (", words::counted(counts.thrusters, "thruster"), " × ",
        rules.thrust, ") ÷ Drag ", *drag, " (", words::counted(counts.compartments, "compartment"),
        " + ", *drag - counts.compartments, " for width ", counts.width,
        ") = ", quotient(stats.thrust, *drag), step, ": Movement ", stats.movement.value(), ".");
}

std::string damage_notes(const Ship& ship, const Stats& stats, Rules rules) {
    if (ship.wrecks() == 0 || stats.out_of_action) {
        return "";
    }
    const bool gone = rules.wrecks == Wrecks::gone;
    std::string text = cat(" Damage: ", words::counted(ship.wrecks(), "wreck"),
                           gone ? ", not counted in Drag" : ", still counted in Drag");
    const std::int64_t cut_off =
        count_intact(ship, Part::of(Kind::thruster)) - stats.counts.thrusters;
    if (cut_off > 0) {
        text +=
            cat(", and ", words::counted(cut_off, "intact thruster"), " cut off by a broken chain");
    }
    text += ".";
    rules.wrecks = gone ? Wrecks::drag : Wrecks::gone;
    const std::optional<std::int64_t> otherwise = stats_of(ship, rules).movement;
    if (otherwise != stats.movement) {
        text += cat(" With wrecks=", gone ? "drag" : "gone", ", it would have ",
                    movement_text(otherwise), ".");
    }
    return text;
}

std::string purpose(Kind kind, const Rules& rules) {
    switch (kind) {
    case Kind::bridge:
        return "A ship has exactly one, and is out of action when it is destroyed.";
    case Kind::reactor:
        return "Gives 1 Regen.";
    case Kind::battery:
        return cat("Holds ", rules.energy, " Energy.");
    case Kind::thruster:
        return cat("Gives ", rules.thrust,
                   " Thrust. Faces south, into a clear line or another "
                   "thruster, and its twin must be the same part.");
    case Kind::weapon:
        return "Needs a facing, and a clear line that way.";
    case Kind::ammo:
        return cat("Holds ", words::counted(rules.ammo, "shot"),
                   ". Needs a facing, toward a weapon or another bay.");
    case Kind::shield:
    case Kind::armor:
    case Kind::hull:
        break;
    }
    return "Counts as a compartment.";
}

} // namespace

std::string explain_movement(const Submission& submission, const Rules& rules) {
    const Stats stats = stats_of(submission.ship, rules);
    std::string text = working(stats, rules) + damage_notes(submission.ship, stats, rules);
    const Stats otherwise = stats_by_other_width(submission.ship, rules);
    if (otherwise.movement != stats.movement) {
        text +=
            cat(" With width=", rules.counts_width() ? "span" : "count", " it would be ",
                otherwise.counts.width, " wide, and have ", movement_text(otherwise.movement), ".");
    }
    if (!submission.skipped.empty()) {
        text += cat(" Skipped as prose: ", words::counted(std::ssize(submission.skipped), "line"),
                    ", which GRID_PROBLEMS quotes.");
    }
    return text;
}

std::string explain_too_wide(std::int64_t width) {
    return cat("The ship is ", width, " wide, and the width penalties stop at ", widest,
               ", so it has no Drag and no Movement. Make it narrower.");
}

std::string explain_no_thrusters(std::int64_t movement, std::int64_t width, const Rules& rules) {
    if (width > widest) {
        return explain_too_wide(width);
    }
    if (movement > rules.cap) {
        return cat("Movement ", movement, " is over the cap of ", rules.cap, ".");
    }
    return cat("A thruster gives ", rules.thrust, " Thrust and adds 1 Drag, so no number of them ",
               "gives Movement ", movement, ".");
}

std::string explain_part(const Part& part, const Rules& rules) {
    const Part base = Part::of(part.kind);
    std::string text = purpose(part.kind, rules);
    if (part.needs_clear_line() && !base.needs_clear_line()) {
        text += cat(" ", purpose(Kind::weapon, rules));
    }
    if (part.needs_matching_twin() && !base.needs_matching_twin()) {
        text += " Its twin must be the same part.";
    }
    return text;
}

} // namespace starwright::grid
