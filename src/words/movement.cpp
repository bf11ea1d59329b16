#include "words/movement.hpp"

#include "base/join.hpp"
#include "grid/model/stats.hpp"
#include "grid/rules/chains.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"
#include "words/settings.hpp"

#include <map>

namespace starwright::words {
namespace {

/// To two decimals, cut and not rounded, so that 7.999 never shows as 8.
std::string cut_quotient(std::int64_t thrust, std::int64_t drag) {
    if (thrust % drag == 0) {
        return cat(thrust / drag);
    }
    const std::int64_t hundredths = thrust * 100 / drag;
    return cat(hundredths / 100, ".", hundredths / 10 % 10, hundredths % 10,
               thrust * 100 % drag == 0 ? "" : "…");
}

/// "2 thrusters × 50 + 1 thruster × 80"
std::string thrust_sum(const grid::Ship& ship, const grid::Rules& rules) {
    std::map<std::int64_t, std::int64_t> count_by_thrust;
    for (const grid::Compartment* thruster : grid::working_thrusters(ship)) {
        ++count_by_thrust[thruster->part.figures.thrust];
    }
    if (count_by_thrust.empty()) {
        count_by_thrust[rules.parts.of(grid::Kind::thruster).figures.thrust] = 0;
    }
    std::vector<std::string> terms;
    terms.reserve(count_by_thrust.size());
    for (const auto& [thrust, count] : count_by_thrust) {
        terms.push_back(say_for(count, "{count} thruster × {thrust}",
                                "{count} thrusters × {thrust}", count, thrust));
    }
    return join(terms, " + ");
}

std::string movement_working(const grid::Ship& ship, const grid::Stats& stats,
                             const grid::Rules& rules) {
    const grid::Counts& counts = stats.counts;
    if (stats.out_of_action) {
        return say("The bridge is destroyed, so the ship is out of action: Movement 0.");
    }
    if (counts.compartments == 0) {
        return say("Nothing is left of the ship: Movement 0.");
    }
    if (!stats.drag) {
        return explain_too_wide(counts.width, rules);
    }
    const std::int64_t drag = *stats.drag;
    const std::string sum = say(
        "Thrust {thrust} ({thrusters}) ÷ Drag {drag} ({compartments} + {penalty} for width "
        "{width}) = {quotient}",
        counts.thrust, thrust_sum(ship, rules), drag, counted(counts.compartments, "compartment"),
        drag - counts.compartments, counts.width, cut_quotient(counts.thrust, drag));
    const std::int64_t movement = stats.movement.value();
    if (counts.thrust / drag > rules.cap) {
        return say("{sum}, which is over the cap: Movement {movement}.", sum, movement);
    }
    return counts.thrust % drag == 0
               ? say("{sum}: Movement {movement}.", sum, movement)
               : say("{sum}, rounded down: Movement {movement}.", sum, movement);
}

std::string damage_notes(const grid::Ship& ship, const grid::Stats& stats, grid::Rules rules) {
    if (ship.wrecks() == 0 || stats.out_of_action) {
        return {};
    }
    const bool gone = rules.wrecks == grid::Wrecks::gone;
    const std::string wrecks = counted(ship.wrecks(), "wreck");
    const std::int64_t cut_off =
        grid::count_intact(ship, grid::Part::of(grid::Kind::thruster)) - stats.thrusters;
    rules.wrecks = gone ? grid::Wrecks::drag : grid::Wrecks::gone;
    const std::optional<std::int64_t> otherwise = grid::stats_of(ship, rules).movement;
    return paragraph(
        {gone ? say("Damage: {wrecks}, not counted in Drag.", wrecks)
              : say("Damage: {wrecks}, still counted in Drag.", wrecks),
         cut_off == 0 ? ""
                      : say_for(cut_off, "{count} intact thruster is cut off by a broken chain.",
                                "{count} intact thrusters are cut off by a broken chain.", cut_off),
         otherwise == stats.movement ? ""
                                     : say("With wrecks={value}, it would have {movement}.",
                                           gone ? "drag" : "gone", movement_text(otherwise))});
}

} // namespace

std::string movement_text(std::optional<std::int64_t> movement) {
    return movement ? say("Movement {movement}", *movement) : say("no Movement");
}

std::string explain_movement(const grid::Submission& submission, const grid::Rules& rules) {
    const grid::Ship& ship = submission.ship;
    const grid::Stats stats = grid::stats_of(ship, rules);
    const grid::Stats otherwise = grid::stats_by_other_width(ship, rules);
    const std::size_t skipped = submission.skipped.size();
    return paragraph(
        {movement_working(ship, stats, rules), damage_notes(ship, stats, rules),
         otherwise.movement == stats.movement
             ? ""
             : say("With width={value} it would be {width} wide, and have {movement}.",
                   rules.counts_width() ? "span" : "count", otherwise.counts.width,
                   movement_text(otherwise.movement)),
         skipped == 0
             ? ""
             : say_for(skipped, "Skipped as prose: {count} line, which GRID_PROBLEMS quotes.",
                       "Skipped as prose: {count} lines, which GRID_PROBLEMS quotes.", skipped),
         passed_over(rules.passed_over)});
}

std::string explain_too_wide(std::int64_t width, const grid::Rules& rules) {
    if (width < rules.widest()) {
        return say(
            "The ship is {width} wide, and the house rules give no penalty for that width, so it "
            "has no Drag and no Movement. Add the rule \"penalty {width}\", or change its width.",
            width);
    }
    return say("The ship is {width} wide, and the width penalties stop at {widest}, so it has no "
               "Drag and no Movement. Make it narrower.",
               width, rules.widest());
}

std::string explain_no_thrusters(std::int64_t movement, std::int64_t width,
                                 const grid::Rules& rules) {
    if (!rules.penalty(width)) {
        return explain_too_wide(width, rules);
    }
    if (movement > rules.cap) {
        return say("Movement {movement} is over the cap of {cap}.", movement, rules.cap);
    }
    return say("A thruster gives {thrust} Thrust and adds 1 Drag, so no number of them gives "
               "Movement {movement}.",
               rules.parts.of(grid::Kind::thruster).figures.thrust, movement);
}

std::string fewer_than_thrusters(std::string_view typed, std::int64_t thrusters) {
    return say("The compartments argument is {typed}, which is fewer than the {thrusters}. Give "
               "all the compartments, thrusters included.",
               quote(typed), counted(thrusters, "thruster"));
}

} // namespace starwright::words
