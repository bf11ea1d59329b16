#include "words/hits.hpp"

#include "words/parts.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"

#include <algorithm>

namespace starwright::words {
namespace {

using StrikeOutcome = grid::Effect::Outcome;

std::string on_the_square(const grid::Effect& effect) {
    const std::string square = effect.square.name();
    const std::string part = effect.part ? noun(*effect.part) : "";
    const auto is = [&](grid::Kind kind) { return effect.part.value().kind == kind; };
    switch (effect.outcome) {
    case StrikeOutcome::miss:
        return say("{square}: a miss.", square);
    case StrikeOutcome::wing:
        return say("{square}: a miss, as a shield wing is no compartment.", square);
    case StrikeOutcome::repeat:
        return say("{square}: a repeat, as the {part} there is already a wreck.", square, part);
    case StrikeOutcome::dented:
        return say("{square}: the {part} holds, after {taken} of {hits} hits.", square, part,
                   effect.count, effect.part.value().figures.hits);
    case StrikeOutcome::destroyed:
        return is(grid::Kind::bridge)
                   ? say("{square}: the {part} is destroyed, and the ship is out of action.",
                         square, part)
                   : say("{square}: the {part} is destroyed.", square, part);
    case StrikeOutcome::whole:
        return say("{square}: the {part} needed no repair.", square, part);
    case StrikeOutcome::repaired:
        return is(grid::Kind::ammo) && effect.count == 0
                   ? say("{square}: the {part} is repaired, and is empty.", square, part)
                   : say("{square}: the {part} is repaired.", square, part);
    case StrikeOutcome::fired:
        return effect.supply
                   ? say_for(effect.count,
                             "{square}: the {part} fires {count} shot, and has {left} left.",
                             "{square}: the {part} fires {count} shots, and has {left} left.",
                             square, part, effect.count, effect.supply->after)
                   : say_for(effect.count,
                             "{square}: the {part} fires {count} shot, and needs no ammo.",
                             "{square}: the {part} fires {count} shots, and needs no ammo.", square,
                             part, effect.count);
    case StrikeOutcome::reloaded:
        break;
    }
    return say_for(effect.count, "{square}: the {part} is full again, with {count} shot.",
                   "{square}: the {part} is full again, with {count} shots.", square, part,
                   effect.count);
}

std::string on_the_chain(const grid::Effect& effect) {
    const bool cuts = effect.outcome == StrikeOutcome::destroyed;
    if (const std::size_t count = effect.thrusters.size(); count > 0) {
        const std::string squares = some_squares(effect.thrusters);
        return cuts ? say_for(count, "That cuts off the thruster on {squares}.",
                              "That cuts off the thrusters on {squares}.", squares)
                    : say_for(count, "That joins up the thruster on {squares}.",
                              "That joins up the thrusters on {squares}.", squares);
    }
    if (const std::size_t count = effect.bays.size(); count > 0) {
        const std::string squares = some_squares(effect.bays);
        return cuts ? say_for(count, "That cuts off the ammo bay on {squares}.",
                              "That cuts off the ammo bays on {squares}.", squares)
                    : say_for(count, "That joins up the ammo bay on {squares}.",
                              "That joins up the ammo bays on {squares}.", squares);
    }
    return "";
}

std::string on_the_shots(const grid::Effect& effect) {
    const bool destroyed = effect.outcome == StrikeOutcome::destroyed;
    std::string lost = destroyed && effect.count > 0
                           ? say_for(effect.count, "The bay's {count} shot is lost.",
                                     "The bay's {count} shots are lost.", effect.count)
                           : "";
    const std::optional<grid::Supply>& supply = effect.supply;
    if (!supply || supply->before == supply->after ||
        (supply->weapon == effect.square && effect.outcome != StrikeOutcome::repaired)) {
        return lost;
    }
    return paragraph({lost, say_for(supply->after, "The weapon on {square} now has {count} shot.",
                                    "The weapon on {square} now has {count} shots.",
                                    supply->weapon.name(), supply->after)});
}

std::string figure_change(std::string_view stat, std::int64_t before, std::int64_t after) {
    if (before == after) {
        return "";
    }
    return after < before ? say("{stat} falls from {before} to {after}.", stat, before, after)
                          : say("{stat} rises from {before} to {after}.", stat, before, after);
}

} // namespace

std::string effect(const grid::Effect& effect) {
    return paragraph({on_the_square(effect), on_the_chain(effect)});
}

std::string effect_and_cost(const grid::Effect& effect) {
    const grid::Gauges& before = effect.before;
    const grid::Gauges& after = effect.after;
    return paragraph(
        {words::effect(effect), on_the_shots(effect),
         figure_change(say("Movement"), before.movement.value_or(0), after.movement.value_or(0)),
         figure_change(say("Regen"), before.regen, after.regen),
         figure_change(say("Room for Energy"), before.capacity, after.capacity),
         before.energy == after.energy
             ? ""
             : say("It loses {count} of its Energy.", before.energy - after.energy)});
}

std::string transfer(const grid::Transfer& transfer) {
    const std::int64_t left = transfer.after.energy;
    const std::int64_t moved = left - transfer.before.energy;
    if (transfer.asked <= 0) {
        return say("It spends {count} of its Energy, and has {left} left.", -moved, left);
    }
    return moved == transfer.asked
               ? say("It gains {count} more Energy, and has {left}.", moved, left)
               : say("It gains {count} more Energy, not {asked}, as it has room for only {left}.",
                     moved, transfer.asked, left);
}

std::string status_name(grid::Status status) {
    if (status == grid::Status::out_of_action) {
        return "out of action";
    }
    return status == grid::Status::damaged ? "damaged" : "intact";
}

std::string some_squares(std::span<const grid::Square> squares) {
    constexpr std::size_t most = 16;
    std::vector<std::string> names =
        grid::square_names(squares.first(std::min(squares.size(), most + 1)));
    names.resize(squares.size()); // The rest are only counted.
    return listed(std::move(names), "and", most);
}

std::string not_a_called_square(std::string_view typed) {
    return say("The square {typed} can't be read. Name each square by its column and row, as in "
               "\"C4, D7\".",
               quote(typed));
}

std::string hits_not_described(std::int64_t count) {
    return say_for(count, "Not described: {count} more hit.", "Not described: {count} more hits.",
                   count);
}

} // namespace starwright::words
