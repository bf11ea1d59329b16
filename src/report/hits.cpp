#include "report/battle.hpp"

#include "base/phrase.hpp"
#include "grid/model/part_names.hpp"
#include "messages/hit.hpp"
#include "messages/log.hpp"

#include <algorithm>

namespace starwright::report {
namespace {

std::string some_squares(std::span<const grid::Square> squares) {
    constexpr std::size_t most = 16;
    std::vector<std::string> names =
        grid::square_names(squares.first(std::min(squares.size(), most + 1)));
    names.resize(squares.size()); // The rest are only counted.
    return listed(std::move(names), "and", most);
}

using StrikeOutcome = grid::Effect::Outcome;

std::string on_the_square(const grid::Effect& effect) {
    const std::string square = effect.square.name();
    const std::string part = effect.part ? grid::noun(*effect.part) : "";
    const auto is = [&](grid::Kind kind) { return effect.part.value().kind == kind; };
    switch (effect.outcome) {
    case StrikeOutcome::miss:
        return say(msg::hit::miss, square);
    case StrikeOutcome::wing:
        return say(msg::hit::wing, square);
    case StrikeOutcome::repeat:
        return say(msg::hit::repeat, square, part);
    case StrikeOutcome::dented:
        return say(msg::hit::dented, square, part, effect.count, effect.part.value().figures.hits);
    case StrikeOutcome::destroyed:
        return is(grid::Kind::bridge) ? say(msg::hit::bridge_destroyed, square, part)
                                      : say(msg::hit::destroyed, square, part);
    case StrikeOutcome::whole:
        return say(msg::hit::needed_no_repair, square, part);
    case StrikeOutcome::repaired:
        return is(grid::Kind::ammo) && effect.count == 0 ? say(msg::hit::bay_repaired, square, part)
                                                         : say(msg::hit::repaired, square, part);
    case StrikeOutcome::fired:
        return effect.supply ? say(msg::hit::fired.for_count(effect.count), square, part,
                                   effect.count, effect.supply->after)
                             : say(msg::hit::fired_without_ammo.for_count(effect.count), square,
                                   part, effect.count);
    case StrikeOutcome::reloaded:
        break;
    }
    return say(msg::hit::reloaded.for_count(effect.count), square, part, effect.count);
}

std::string on_the_chain(const grid::Effect& effect) {
    const bool cuts = effect.outcome == StrikeOutcome::destroyed;
    if (const std::size_t count = effect.thrusters.size(); count > 0) {
        const std::string squares = some_squares(effect.thrusters);
        return cuts ? say(msg::hit::thrusters_cut_off.for_count(count), squares)
                    : say(msg::hit::thrusters_joined.for_count(count), squares);
    }
    if (const std::size_t count = effect.bays.size(); count > 0) {
        const std::string squares = some_squares(effect.bays);
        return cuts ? say(msg::hit::bays_cut_off.for_count(count), squares)
                    : say(msg::hit::bays_joined.for_count(count), squares);
    }
    return "";
}

std::string on_the_shots(const grid::Effect& effect) {
    const bool destroyed = effect.outcome == StrikeOutcome::destroyed;
    std::string lost = destroyed && effect.count > 0
                           ? say(msg::hit::shots_lost.for_count(effect.count), effect.count)
                           : "";
    const std::optional<grid::Supply>& supply = effect.supply;
    if (!supply || supply->before == supply->after ||
        (supply->weapon == effect.square && effect.outcome != StrikeOutcome::repaired)) {
        return lost;
    }
    return paragraph({lost, say(msg::hit::shots_now.for_count(supply->after), supply->weapon.name(),
                                supply->after)});
}

std::string figure_change(std::string_view stat, std::int64_t before, std::int64_t after) {
    if (before == after) {
        return "";
    }
    return after < before ? say(msg::hit::falls, stat, before, after)
                          : say(msg::hit::rises, stat, before, after);
}

std::string wrong_part(const grid::Obstacle& obstacle) {
    const std::string square = obstacle.square.name();
    const std::string others = some_squares(obstacle.instead);
    const std::size_t count = obstacle.instead.size();
    const std::string part = obstacle.part ? grid::noun(*obstacle.part) : "";
    if (obstacle.cause == grid::Obstacle::Cause::not_a_weapon) {
        return paragraph({obstacle.part ? say(msg::log::not_a_weapon, part, square)
                                        : say(msg::log::no_weapon_there, square),
                          count == 0 ? say(msg::log::has_no_weapon)
                                     : say(msg::log::weapons_are_on.for_count(count), others)});
    }
    return paragraph({obstacle.part ? say(msg::log::not_a_bay, part, square)
                                    : say(msg::log::no_bay_there, square),
                      count == 0 ? say(msg::log::has_no_bay)
                                 : say(msg::log::bays_are_on.for_count(count), others)});
}

std::string obstacle_text(const grid::Obstacle& obstacle) {
    using Cause = grid::Obstacle::Cause;
    const std::string square = obstacle.square.name();
    switch (obstacle.cause) {
    case Cause::out_of_action:
        return say(msg::log::out_of_action);
    case Cause::nothing_to_repair:
        return say(msg::log::nothing_to_repair, square);
    case Cause::wrecked:
        return say(msg::log::is_a_wreck, grid::noun(obstacle.part.value()), square);
    case Cause::too_few_shots:
        return say(msg::log::too_few_shots.for_count(obstacle.held),
                   grid::noun(obstacle.part.value()), square, obstacle.held, obstacle.asked);
    case Cause::too_little_energy:
        return say(msg::log::too_little_energy, obstacle.held, obstacle.asked);
    case Cause::not_a_weapon:
    case Cause::not_a_bay:
        break;
    }
    return wrong_part(obstacle);
}

std::string effect_and_cost(const grid::Effect& effect) {
    const grid::Gauges& before = effect.before;
    const grid::Gauges& after = effect.after;
    return paragraph({effect_text(effect), on_the_shots(effect),
                      figure_change(say(msg::hit::movement), before.movement.value_or(0),
                                    after.movement.value_or(0)),
                      figure_change(say(msg::hit::regen), before.regen, after.regen),
                      figure_change(say(msg::hit::capacity), before.capacity, after.capacity),
                      before.energy == after.energy
                          ? ""
                          : say(msg::hit::energy_lost, before.energy - after.energy)});
}

std::string transfer_text(const grid::Transfer& transfer) {
    const std::int64_t left = transfer.after.energy;
    const std::int64_t moved = left - transfer.before.energy;
    if (transfer.asked <= 0) {
        return say(msg::hit::spends, -moved, left);
    }
    return moved == transfer.asked ? say(msg::hit::gains, moved, left)
                                   : say(msg::hit::gains_to_full, moved, transfer.asked, left);
}

} // namespace

std::string effect_text(const grid::Effect& effect) {
    return paragraph({on_the_square(effect), on_the_chain(effect)});
}

std::vector<std::string> outcome_lines(const grid::RowOutcome& outcome) {
    if (!outcome.entry) {
        return {outcome.fault};
    }
    if (outcome.row->is_note()) {
        return {outcome.row->note};
    }
    if (const auto* obstacle = std::get_if<grid::Obstacle>(&*outcome.entry)) {
        return {obstacle_text(*obstacle)};
    }
    if (const auto* transfer = std::get_if<grid::Transfer>(&*outcome.entry)) {
        return {transfer_text(*transfer)};
    }
    std::vector<std::string> lines;
    for (const grid::Effect& effect : std::get<std::vector<grid::Effect>>(*outcome.entry)) {
        lines.push_back(effect_and_cost(effect));
    }
    return lines;
}

} // namespace starwright::report
