#include "report/grid_ship.hpp"

#include "base/join.hpp"
#include "grid/model/chains.hpp"
#include "grid/model/stats.hpp"
#include "input/settings.hpp"
#include "messages/count.hpp"
#include "messages/movement.hpp"

#include <map>

namespace starwright::report {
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
        terms.push_back(say(msg::movement::thrust_term.for_count(count), count, thrust));
    }
    return join(terms, " + ");
}

std::string movement_working(const grid::Ship& ship, const grid::Stats& stats,
                             const grid::Rules& rules) {
    const grid::Counts& counts = stats.counts;
    if (stats.out_of_action) {
        return say(msg::movement::out_of_action);
    }
    if (counts.compartments == 0) {
        return say(msg::movement::nothing_left);
    }
    if (!stats.drag) {
        return explain_too_wide(counts.width, rules);
    }
    const std::int64_t drag = *stats.drag;
    const std::string sum =
        say(msg::movement::sum, counts.thrust, thrust_sum(ship, rules), drag,
            counted(counts.compartments, msg::count::compartments), drag - counts.compartments,
            counts.width, cut_quotient(counts.thrust, drag));
    const std::int64_t movement = stats.movement.value();
    if (counts.thrust / drag > rules.cap) {
        return say(msg::movement::capped, sum, movement);
    }
    return counts.thrust % drag == 0 ? say(msg::movement::exact, sum, movement)
                                     : say(msg::movement::rounded_down, sum, movement);
}

std::string damage_notes(const grid::Ship& ship, const grid::Stats& stats, grid::Rules rules) {
    if (ship.wrecks() == 0 || stats.out_of_action) {
        return {};
    }
    const bool gone = rules.wrecks == grid::Wrecks::gone;
    const std::string wrecks = counted(ship.wrecks(), msg::count::wrecks);
    const std::int64_t cut_off =
        grid::count_intact(ship, grid::Part::of(grid::Kind::thruster)) - stats.thrusters;
    rules.wrecks = gone ? grid::Wrecks::drag : grid::Wrecks::gone;
    const std::optional<std::int64_t> otherwise = grid::stats_of(ship, rules).movement;
    return paragraph(
        {gone ? say(msg::movement::wrecks_gone, wrecks) : say(msg::movement::wrecks_drag, wrecks),
         cut_off == 0 ? "" : say(msg::movement::thrusters_cut_off.for_count(cut_off), cut_off),
         otherwise == stats.movement ? ""
                                     : say(msg::movement::by_other_wrecks_rule,
                                           gone ? "drag" : "gone", movement_text(otherwise))});
}

} // namespace

std::string movement_text(std::optional<std::int64_t> movement) {
    return movement ? say(msg::movement::figure, *movement) : say(msg::movement::none);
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
             : say(msg::movement::by_other_width_rule, rules.counts_width() ? "span" : "count",
                   otherwise.counts.width, movement_text(otherwise.movement)),
         skipped == 0 ? "" : say(msg::movement::lines_skipped.for_count(skipped), skipped),
         input::note_on_titles(rules.passed_over)});
}

std::string explain_too_wide(std::int64_t width, const grid::Rules& rules) {
    if (width < rules.widest()) {
        return say(msg::movement::no_penalty_for_width, width);
    }
    return say(msg::movement::too_wide, width, rules.widest());
}

std::string explain_no_thrusters(std::int64_t movement, std::int64_t width,
                                 const grid::Rules& rules) {
    if (!rules.penalty(width)) {
        return explain_too_wide(width, rules);
    }
    if (movement > rules.cap) {
        return say(msg::movement::over_the_cap, movement, rules.cap);
    }
    return say(msg::movement::never_enough_thrust,
               rules.parts.of(grid::Kind::thruster).figures.thrust, movement);
}

std::string headline_stats(const grid::Stats& stats) {
    return say(msg::movement::headline_stats, grid::figure_text(stats.movement), stats.regen,
               stats.energy);
}

} // namespace starwright::report
