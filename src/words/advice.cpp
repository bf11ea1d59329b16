#include "words/advice.hpp"

#include "base/join.hpp"
#include "grid/design/advice.hpp"
#include "grid/rules/symmetry.hpp"
#include "words/parts.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"

namespace starwright::words {
namespace {

std::string plural_noun(const grid::Part& part) {
    if (!part.is_built_in()) {
        return say("{part} compartments", noun(part));
    }
    constexpr std::array<std::string_view, grid::built_ins.size()> plurals{
        "bridges",   "reactors", "batteries", "thrusters", "weapons",
        "ammo bays", "shields",  "armor",     "hull"};
    return std::string(plurals.at(static_cast<std::size_t>(part.kind)));
}

std::string all_squares(const std::vector<grid::Square>& squares) {
    return listed(grid::square_names(squares), "and", squares.size());
}

/// "the hull on A1 and C1 and the battery on B2"
std::string parts_lost(const grid::Way& way) {
    std::vector<std::pair<grid::Part, std::vector<grid::Square>>> groups;
    for (const grid::Compartment& lost : way.lost) {
        const auto same = std::ranges::find_if(
            groups, [&](const auto& group) { return group.first.code == lost.part.code; });
        (same != groups.end() ? *same : groups.emplace_back(lost.part, 0))
            .second.push_back(lost.square);
    }
    std::vector<std::string> phrases;
    phrases.reserve(groups.size());
    for (const auto& [part, squares] : groups) {
        phrases.push_back(say("the {parts} on {squares}",
                              squares.size() == 1 ? noun(part) : plural_noun(part),
                              all_squares(squares)));
    }
    return listed(phrases, "and", phrases.size());
}

std::string change_text(const grid::Way& way) {
    const std::size_t count = way.squares.size();
    switch (way.change) {
    case grid::Change::add_thrusters:
        return say_for(count, "add {count} thruster on {squares}",
                       "add {count} thrusters on {squares}", count, all_squares(way.squares));
    case grid::Change::make_thrusters:
        return say_for(count, "turn {parts} into a thruster", "turn {parts} into thrusters",
                       parts_lost(way));
    case grid::Change::remove_others:
    case grid::Change::remove_flanks:
        return say("remove {parts}", parts_lost(way));
    case grid::Change::rebuild:
        break;
    }
    return say("rebuild it {width} wide with the same parts", way.width);
}

/// "+1 Movement, -4 Energy, no battery left"
std::string cost_text(const grid::Way& way) {
    const auto with_sign = [](std::int64_t gain) { return cat(gain > 0 ? "+" : "", gain); };
    const grid::Gains& gains = way.gains;
    std::vector<std::string> items{say("{gain} Movement", with_sign(gains.movement))};
    if (gains.regen != 0) {
        items.push_back(say("{gain} Regen", with_sign(gains.regen)));
    }
    if (gains.energy != 0) {
        items.push_back(say("{gain} Energy", with_sign(gains.energy)));
    }
    if (gains.shots != 0) {
        items.push_back(
            say_for(-gains.shots, "{gain} shot", "{gain} shots", with_sign(gains.shots)));
    }
    for (const grid::Kind kind : way.emptied) {
        items.push_back(say("no {part} left", noun(grid::Part::of(kind))));
    }
    return join(items, ", ");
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
        ways.push_back(say("{change} ({cost})", change_text(way), cost_text(way)));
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

std::string not_a_loss(std::string_view typed) {
    return say("The stat argument is {value}, which is not a stat that a hit can cost. Give "
               "movement, regen, energy or shots.",
               quote(typed));
}

} // namespace starwright::words
