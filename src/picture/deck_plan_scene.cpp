#include "picture/card_scene.hpp"

#include "base/join.hpp"
#include "grid/model/chains.hpp"

#include <algorithm>

namespace starwright::picture {
namespace {

/// The thrusters and ammo bays that do their job.
std::set<grid::Square> links_at_work(const grid::Ship& ship) {
    std::set<grid::Square> links;
    for (const grid::Compartment* thruster : grid::working_thrusters(ship)) {
        links.insert(thruster->square);
    }
    for (const grid::Compartment& compartment : ship.compartments()) {
        if (compartment.is(grid::Kind::weapon)) {
            for (const grid::Compartment* bay : grid::bays_feeding(ship, compartment)) {
                links.insert(bay->square);
            }
        }
    }
    return links;
}

/// A stray square far from the ship is left to the findings, or it would shrink the ship to a dot.
void add_unreadable(DeckPlan& plan, const grid::Submission& submission) {
    grid::Box box = submission.ship.drawing();
    for (const grid::UnreadableSquare& bad : submission.unreadable) {
        const grid::Box wider = box.with(bad.square);
        if (std::max(wider.width, wider.height) <= grid::most_squares_across) {
            box = wider;
            plan.tiles.push_back({bad.square, std::nullopt, bad.typed});
        }
    }
}

void add_faults(DeckPlan& plan, const std::vector<grid::Finding>& findings) {
    std::map<grid::Square, Tone> worst;
    for (const grid::Finding& finding : findings) {
        for (const grid::Square square : finding.squares) {
            worst[square] = std::max(worst[square], tone_of(finding.severity));
        }
    }
    for (Tile& tile : plan.tiles) {
        tile.fault = worst[tile.square];
    }
}

} // namespace

Tone tone_of(grid::Severity severity) {
    return severity == grid::Severity::error ? Tone::error : Tone::warning;
}

std::set<grid::Square> cut_off_links(const grid::Ship& ship) {
    if (ship.wrecks() == 0) {
        return {};
    }
    std::set<grid::Square> links = links_at_work(ship.as_built());
    const std::set<grid::Square> now = links_at_work(ship);
    std::erase_if(links,
                  [&](grid::Square at) { return now.contains(at) || ship.at(at)->destroyed; });
    return links;
}

std::int64_t shots_in_play(const grid::Ship& ship, const grid::Compartment& weapon,
                           const InPlay& in_play) {
    const auto left = in_play.shots_left.find(weapon.square);
    return left == in_play.shots_left.end() ? grid::shots_of(ship, weapon) : left->second;
}

DeckPlan plan_of(const grid::Submission& submission, const std::vector<grid::Finding>& findings,
                 const InPlay& in_play) {
    const grid::Ship& ship = submission.ship;
    const grid::Ship built = ship.as_built();
    const std::set<grid::Square> as_built = links_at_work(built);
    std::set<grid::Square> cut_off = cut_off_links(ship);
    cut_off.insert(in_play.cut_off.begin(), in_play.cut_off.end());
    DeckPlan plan{{}, {ship.wings().begin(), ship.wings().end()}};
    for (const grid::Compartment& compartment : ship.compartments()) {
        const grid::Part& part = compartment.part;
        const grid::Square square = compartment.square;
        Tile tile{square, part.kind, part.is_built_in() ? "" : part.code,
                  part.has_facing() ? compartment.facing() : std::nullopt};
        tile.feeds = compartment.is(grid::Kind::ammo) ? as_built.contains(square)
                                                      : grid::is_chained(ship, compartment);
        if (compartment.destroyed) {
            tile.condition = Condition::wreck;
        } else if (cut_off.contains(square)) {
            tile.condition = Condition::cut_off;
        }
        if (compartment.is(grid::Kind::weapon) && !compartment.destroyed &&
            grid::shots_of(built, *built.at(square)) > 0) {
            tile.badge = cat(shots_in_play(ship, compartment, in_play));
        }
        if (tile.condition == Condition::working && part.needs_clear_line() && tile.facing &&
            !tile.feeds) {
            const grid::Compartment* blocker = ship.first_in_line(square, *tile.facing);
            plan.beams.push_back(
                {square, *tile.facing, compartment.is(grid::Kind::thruster),
                 blocker != nullptr ? std::optional(blocker->square) : std::nullopt});
        }
        plan.tiles.push_back(std::move(tile));
    }
    add_unreadable(plan, submission);
    add_faults(plan, findings);
    return plan;
}

} // namespace starwright::picture
