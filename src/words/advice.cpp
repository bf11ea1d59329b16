#include "words/advice.hpp"

#include "base/join.hpp"
#include "grid/design/advice.hpp"
#include "grid/rules/symmetry.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"

namespace starwright::words {
namespace {

std::string change_text(const grid::Way& way) {
    const std::string where = listed(grid::square_names(way.squares), "and", way.squares.size());
    switch (way.change) {
    case grid::Change::add_thrusters:
        return say_for(way.amount, "add {count} thruster on {squares}",
                       "add {count} thrusters on {squares}", way.amount, where);
    case grid::Change::make_thrusters:
        return say_for(way.amount, "turn {count} compartment on {squares} into a thruster",
                       "turn {count} compartments on {squares} into thrusters", way.amount, where);
    case grid::Change::remove_others:
        return say_for(way.amount, "remove {count} compartment on {squares}",
                       "remove {count} compartments on {squares}", way.amount, where);
    case grid::Change::narrow_to_width:
        break;
    }
    return say("rebuild it {width} wide with the same parts", way.amount);
}

std::string room_text(const grid::Advice& advice, const grid::Ship& ship,
                      const grid::Rules& rules) {
    if (!advice.movement) {
        return say("The ship is more than {widest} wide, so it has no Movement.", rules.widest());
    }
    if (!advice.room) {
        return say("Movement {movement}.", *advice.movement);
    }
    const std::string room = *advice.room == 0
                                 ? say("no room for another compartment")
                                 : say_for(*advice.room, "room for {count} more compartment",
                                           "room for {count} more compartments", *advice.room);
    return paragraph(
        {advice.room_is_size_limit
             ? say("Movement {movement}, with {room} under the size limit.", *advice.movement, room)
             : say("Movement {movement}, with {room} at this width.", *advice.movement, room),
         *advice.room % 2 == 1 && !grid::line_of_symmetry(ship).runs_through_squares()
             ? say("With no centre line, they come in pairs.")
             : ""});
}

std::string ways_text(const grid::Advice& advice, const grid::Rules& rules) {
    if (advice.movement == rules.cap) {
        return say("That is the cap, so no change makes it faster.");
    }
    if (advice.ways.empty()) {
        return say("No simple change to this design makes it faster.");
    }
    std::vector<std::string> ways;
    ways.reserve(advice.ways.size());
    for (const grid::Way& way : advice.ways) {
        ways.push_back(say("{change} (Movement {movement})", change_text(way), way.movement));
    }
    return advice.movement ? say("To go faster: {ways}.", join(ways, "; or "))
                           : say("To mend that: {ways}.", join(ways, "; or "));
}

} // namespace

std::string advice_text(const grid::Ship& ship, const grid::Rules& rules) {
    const grid::Advice advice = grid::advise(ship, rules);
    const std::string text = paragraph({room_text(advice, ship, rules), ways_text(advice, rules)});
    return ship.wrecks() > 0 ? say("As built, before its damage: {advice}", text) : text;
}

} // namespace starwright::words
