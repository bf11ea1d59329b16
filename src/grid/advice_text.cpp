#include "grid/advice_text.hpp"

#include "base/phrase.hpp"
#include "grid/advice.hpp"
#include "grid/messages.hpp"
#include "grid/stats.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

std::string change_text(const Way& way) {
    switch (way.change) {
    case Change::add_thrusters:
        return cat("add ", counted(way.amount, "thruster"),
                   way.squares.empty()
                       ? " without widening the ship"
                       : cat(" on ", listed(square_names(way.squares), "and", way.squares.size())));
    case Change::make_thrusters:
        return cat("turn ", counted(way.amount, "other compartment"), " into ",
                   way.amount == 1 ? "a thruster" : "thrusters");
    case Change::remove_others:
        return cat("remove ", counted(way.amount, "compartment"),
                   ", keeping the thrusters and the width");
    case Change::narrow_to_width:
        break;
    }
    return cat("rebuild it ", way.amount, " wide with the same parts");
}

std::string room_text(const Advice& advice) {
    if (!advice.room) {
        return "";
    }
    return cat(", with ",
               *advice.room == 0 ? "no room for another compartment"
                                 : cat("room for ", counted(*advice.room, "more compartment")),
               advice.room_is_size_limit ? " under the size limit" : " at this width");
}

} // namespace

std::string advice_text(const Ship& ship, const Rules& rules) {
    const Advice advice = advise(ship, rules);
    std::string text = ship.wrecks() > 0 ? "As built, before its damage: " : "";
    text += advice.movement
                ? cat("Movement ", *advice.movement, room_text(advice), ".")
                : cat("The ship is more than ", widest, " wide, so it has no Movement.");
    if (advice.movement == rules.cap) {
        return text + " That is the cap, so no change makes it faster.";
    }
    if (advice.ways.empty()) {
        return text + " Under these rules, no change of one kind alone makes it faster.";
    }
    std::vector<std::string> ways;
    ways.reserve(advice.ways.size());
    for (const Way& way : advice.ways) {
        ways.push_back(cat(change_text(way), " (Movement ", way.movement, ")"));
    }
    const bool adds_thrust = std::ranges::any_of(advice.ways, [](const Way& way) {
        return way.change == Change::add_thrusters || way.change == Change::make_thrusters;
    });
    return cat(text, advice.movement ? " To go faster: " : " To mend that: ", join(ways, "; or "),
               ".", adds_thrust ? " Thrusters off the centre line come in pairs." : "");
}

} // namespace starwright::grid
