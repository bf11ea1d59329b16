#include "words/findings.hpp"

#include "words/movement.hpp"
#include "words/parts.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"
#include "words/submission.hpp"

#include <algorithm>

namespace starwright::words {
namespace {

using grid::Code;
using grid::Compartment;
using grid::Finding;
using grid::Kind;

std::string squares_listed(std::span<const grid::Square> squares) {
    return listed(grid::square_names(squares));
}

std::string asymmetric(const Finding& finding) {
    const grid::Axis axis = std::get<grid::Axis>(finding.detail);
    const int west = axis.column_sum / 2;
    const std::size_t count = finding.squares.size();
    const std::string line = axis.runs_through_squares()
                                 ? say("through column {column}", grid::column_name(west))
                                 : say("between columns {west} and {east}", grid::column_name(west),
                                       grid::column_name(west + 1));
    const bool twins_have_names =
        std::ranges::all_of(finding.others, [](grid::Square twin) { return twin.column >= 1; });
    return paragraph(
        {say_for(count, "The line of symmetry runs {line}, and {squares} has no twin across it.",
                 "The line of symmetry runs {line}, and {squares} have no twins across it.", line,
                 squares_listed(finding.squares)),
         twins_have_names
             ? say_for(count, "Move or remove it, or fill {twins}.",
                       "Move or remove them, or fill {twins}.", squares_listed(finding.others))
             : say_for(
                   count,
                   "Move or remove it, or move the ship east and build on the other side too.",
                   "Move or remove them, or move the ship east and build on the other side too.")});
}

std::string blocked(const Compartment& part, const Compartment& blocker) {
    const std::string subject = capitalised(mention(part));
    const std::string_view way = grid::facing_name(part.facing().value());
    if (part.is(Kind::thruster)) {
        return say("{part} exhausts {direction} into {blocker}. Move it, or clear the line.",
                   subject, way, mention(blocker));
    }
    if (part.is(Kind::weapon)) {
        return say("{part} fires {direction} into {blocker}. Turn it, or clear the line.", subject,
                   way, mention(blocker));
    }
    return say("{part} faces {direction} into {blocker}. Turn it, or clear the line.", subject, way,
               mention(blocker));
}

std::string shared_output(const Finding& finding, const grid::Ship& ship) {
    std::vector<std::string> parts;
    for (const auto& squares : {finding.squares, finding.others}) {
        for (const grid::Square square : squares) {
            parts.push_back(mention(*ship.at(square)));
        }
    }
    return say(
        "{parts} output into the same square, {square}. Turn or move them until only one does.",
        capitalised(listed(parts)), ship.at(finding.squares.front())->output().value().name());
}

std::string past_limit(const Finding& finding, const grid::Rules& rules) {
    const auto [figure, limit] = std::get<grid::PastLimit>(finding.detail);
    if (finding.code == Code::too_big) {
        return say("The ship has {compartments}, and the most allowed is {most}. Remove {count}.",
                   counted(figure, "compartment"), limit, figure - limit);
    }
    if (finding.code == Code::too_small) {
        return say("The ship has {compartments}, and the least allowed is {least}. Add {count}.",
                   counted(figure, "compartment"), limit, limit - figure);
    }
    return paragraph(
        {figure > rules.widest()
             ? say("The ship is {width} wide, and the width penalties stop at {widest}.", figure,
                   limit)
             : say("The ship is {width} wide, and the house rules give no penalty for that width.",
                   figure),
         say_for(figure - limit, "Narrow it by {count} square.", "Narrow it by {count} squares.",
                 figure - limit)});
}

std::string detached(const Finding& finding, const grid::Ship& ship) {
    const Compartment& kept = *ship.at(finding.others.front());
    return say_for(finding.squares.size(),
                   "{squares} is not joined to {piece}. Join it edge to edge, as corners don't "
                   "count, or set detached=allow.",
                   "{squares} are not joined to {piece}. Join them edge to edge, as corners don't "
                   "count, or set detached=allow.",
                   squares_listed(finding.squares),
                   kept.is(Kind::bridge)
                       ? mention(kept)
                       : say("the largest piece, at {square}", kept.square.name()));
}

std::string immobile(grid::Stalled stalled, const grid::Rules& rules) {
    if (rules.cap == 0 ||
        (stalled.thrust == 0 && rules.parts.of(Kind::thruster).figures.thrust == 0)) {
        return say("Movement is 0, because the house rules set {setting} to 0. Raise that setting.",
                   rules.cap == 0 ? "cap" : "thrust");
    }
    return say("Movement is 0: Thrust {thrust} is less than Drag {drag}. Add thrusters, or make "
               "the ship smaller or narrower.",
               stalled.thrust, stalled.drag);
}

std::string ammo_unused(const Compartment& bay, const grid::Ship& ship) {
    const Compartment* next = ship.at(bay.output().value());
    const std::string subject = capitalised(mention(bay));
    const std::string_view way = grid::facing_name(bay.facing().value());
    return paragraph({next != nullptr && next->is(Kind::ammo)
                          ? say("{bay} feeds no weapon: it faces {direction} into {next}, which "
                                "feeds none either.",
                                subject, way, mention(*next))
                          : say("{bay} feeds no weapon: it faces {direction} into {next}.", subject,
                                way, next != nullptr ? mention(*next) : say("empty space")),
                      say("Turn it toward a weapon, or toward a bay that feeds one.")});
}

std::string width_reading(const grid::MovementByWidth& movement) {
    return say("The ship has {by_span} if a row's width includes its gaps, as here, and {by_count} "
               "if only its compartments count. Agree on one, and set width=span or width=count.",
               movement_text(movement.span), movement_text(movement.count));
}

} // namespace

std::string message(const Finding& finding, const grid::Submission& submission,
                    const grid::Rules& rules) {
    const grid::Ship& ship = submission.ship;
    const auto part = [&]() -> const Compartment& { return *ship.at(finding.squares.front()); };
    const auto other = [&]() -> const Compartment& { return *ship.at(finding.others.front()); };
    switch (finding.code) {
    case Code::unreadable:
        return unreadable_square(finding.squares.front(), submission, rules);
    case Code::no_bridge:
        return say("The ship has no bridge, and needs exactly 1. Make one compartment a BR.");
    case Code::many_bridges:
        return say("The ship has {count} bridges, on {squares}, and may have only 1. Keep one, and "
                   "make the rest other parts.",
                   finding.squares.size(), squares_listed(finding.squares));
    case Code::asymmetric:
        return asymmetric(finding);
    case Code::part_asymmetric:
        return say("{part} needs its like across the line of symmetry, but its twin is {twin}. Put "
                   "{code} on {twin_square} too, or change {square}.",
                   capitalised(mention(part())), mention(other()), part().part.code,
                   other().square.name(), part().square.name());
    case Code::no_facing:
        return say("{part} has no facing. Add ^ v < or >, as in {code}^.",
                   capitalised(mention(part())), part().part.code);
    case Code::thruster_facing:
        return say("{part} faces {direction}, and thrusters must face south. Write {code}v.",
                   capitalised(mention(part())), grid::facing_name(part().marked.value()),
                   part().part.code);
    case Code::blocked:
        return blocked(part(), other());
    case Code::shared_output:
        return shared_output(finding, ship);
    case Code::too_big:
    case Code::too_small:
    case Code::too_wide:
        return past_limit(finding, rules);
    case Code::detached:
        return detached(finding, ship);
    case Code::immobile:
        return immobile(std::get<grid::Stalled>(finding.detail), rules);
    case Code::ammo_unused:
        return ammo_unused(part(), ship);
    case Code::width_reading:
        return width_reading(std::get<grid::MovementByWidth>(finding.detail));
    case Code::skipped:
        return skipped_lines(submission);
    case Code::claim:
        break;
    }
    return false_claims(submission, rules);
}

} // namespace starwright::words
