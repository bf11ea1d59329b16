#include "report/grid_ship.hpp"

#include "base/phrase.hpp"
#include "grid/model/part_names.hpp"
#include "messages/count.hpp"
#include "messages/finding.hpp"

#include <algorithm>

namespace starwright::report {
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
                                 ? say(msg::finding::line_through_column, grid::column_name(west))
                                 : say(msg::finding::line_between_columns, grid::column_name(west),
                                       grid::column_name(west + 1));
    const bool twins_have_names =
        std::ranges::all_of(finding.others, [](grid::Square twin) { return twin.column >= 1; });
    return paragraph(
        {say(msg::finding::no_twin.for_count(count), line, squares_listed(finding.squares)),
         twins_have_names
             ? say(msg::finding::fill_twins.for_count(count), squares_listed(finding.others))
             : say(msg::finding::move_east_for_twins.for_count(count))});
}

std::string blocked(const Compartment& part, const Compartment& blocker) {
    const std::string subject = capitalised(grid::mention(part));
    const std::string_view way = grid::facing_name(part.facing().value());
    if (part.is(Kind::thruster)) {
        return say(msg::finding::exhaust_blocked, subject, way, grid::mention(blocker));
    }
    if (part.is(Kind::weapon)) {
        return say(msg::finding::fire_blocked, subject, way, grid::mention(blocker));
    }
    return say(msg::finding::facing_blocked, subject, way, grid::mention(blocker));
}

std::string shared_output(const Finding& finding, const grid::Ship& ship) {
    std::vector<std::string> parts;
    for (const auto& squares : {finding.squares, finding.others}) {
        for (const grid::Square square : squares) {
            parts.push_back(grid::mention(*ship.at(square)));
        }
    }
    return say(msg::finding::shared_output, capitalised(listed(parts)),
               ship.at(finding.squares.front())->output().value().name());
}

std::string past_limit(const Finding& finding, const grid::Rules& rules) {
    const auto [figure, limit] = std::get<grid::PastLimit>(finding.detail);
    if (finding.code == Code::too_big) {
        return say(msg::finding::too_big, counted(figure, msg::count::compartments), limit,
                   figure - limit);
    }
    if (finding.code == Code::too_small) {
        return say(msg::finding::too_small, counted(figure, msg::count::compartments), limit,
                   limit - figure);
    }
    return paragraph({figure > rules.widest() ? say(msg::finding::too_wide, figure, limit)
                                              : say(msg::finding::no_penalty_for_width, figure),
                      say(msg::finding::narrow_it.for_count(figure - limit), figure - limit)});
}

std::string detached(const Finding& finding, const grid::Ship& ship) {
    const Compartment& kept = *ship.at(finding.others.front());
    return say(msg::finding::detached.for_count(finding.squares.size()),
               squares_listed(finding.squares),
               kept.is(Kind::bridge) ? grid::mention(kept)
                                     : say(msg::finding::largest_piece, kept.square.name()));
}

std::string immobile(grid::Stalled stalled, const grid::Rules& rules) {
    if (rules.cap == 0 ||
        (stalled.thrust == 0 && rules.parts.of(Kind::thruster).figures.thrust == 0)) {
        return say(msg::finding::stopped_by_rule, rules.cap == 0 ? "cap" : "thrust");
    }
    return say(msg::finding::immobile, stalled.thrust, stalled.drag);
}

std::string ammo_unused(const Compartment& bay, const grid::Ship& ship) {
    const Compartment* next = ship.at(bay.output().value());
    const std::string subject = capitalised(grid::mention(bay));
    const std::string_view way = grid::facing_name(bay.facing().value());
    return paragraph(
        {next != nullptr && next->is(Kind::ammo)
             ? say(msg::finding::feeds_idle_bay, subject, way, grid::mention(*next))
             : say(msg::finding::feeds_nothing, subject, way,
                   next != nullptr ? grid::mention(*next) : say(msg::finding::empty_space)),
         say(msg::finding::turn_the_bay)});
}

std::string width_reading(const grid::MovementByWidth& movement) {
    return say(msg::finding::width_reading, movement_text(movement.span),
               movement_text(movement.count));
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
        return say(msg::finding::no_bridge);
    case Code::many_bridges:
        return say(msg::finding::many_bridges, finding.squares.size(),
                   squares_listed(finding.squares));
    case Code::asymmetric:
        return asymmetric(finding);
    case Code::part_asymmetric:
        return say(msg::finding::unlike_twin, capitalised(grid::mention(part())),
                   grid::mention(other()), part().part.code, other().square.name(),
                   part().square.name());
    case Code::no_facing:
        return say(msg::finding::no_facing, capitalised(grid::mention(part())), part().part.code);
    case Code::thruster_facing:
        return say(msg::finding::thruster_facing, capitalised(grid::mention(part())),
                   grid::facing_name(part().marked.value()), part().part.code);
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

} // namespace starwright::report
