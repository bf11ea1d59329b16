#include "grid/advice_text.hpp"

#include "base/join.hpp"
#include "grid/design/advice.hpp"
#include "grid/messages.hpp"
#include "grid/model/stats.hpp"
#include "grid/rules/symmetry.hpp"
#include "words/phrase.hpp"

namespace starwright::grid {
namespace {

std::string change_text(const Way& way) {
    const std::string where =
        cat(" on ", words::listed(square_names(way.squares), "and", way.squares.size()));
    switch (way.change) {
    case Change::add_thrusters:
        return cat("add ", words::counted(way.amount, "thruster"), where);
    case Change::make_thrusters:
        return cat("turn ", words::counted(way.amount, "compartment"), where, " into ",
                   way.amount == 1 ? "a thruster" : "thrusters");
    case Change::remove_others:
        return cat("remove ", words::counted(way.amount, "compartment"), where);
    case Change::narrow_to_width:
        break;
    }
    return cat("rebuild it ", way.amount, " wide with the same parts");
}

std::string room_text(const Advice& advice, const Ship& ship) {
    if (!advice.room) {
        return "";
    }
    return cat(", with ",
               *advice.room == 0
                   ? "no room for another compartment"
                   : cat("room for ", words::counted(*advice.room, "more compartment")),
               advice.room_is_size_limit ? " under the size limit" : " at this width",
               *advice.room % 2 == 1 && !line_of_symmetry(ship).runs_through_squares()
                   ? " (but with no centre line, they come in pairs)"
                   : "");
}

} // namespace

std::string advice_text(const Ship& ship, const Rules& rules) {
    const Advice advice = advise(ship, rules);
    std::string text = ship.wrecks() > 0 ? "As built, before its damage: " : "";
    text += advice.movement
                ? cat("Movement ", *advice.movement, room_text(advice, ship), ".")
                : cat("The ship is more than ", widest, " wide, so it has no Movement.");
    if (advice.movement == rules.cap) {
        return text + " That is the cap, so no change makes it faster.";
    }
    if (advice.ways.empty()) {
        return text + " No simple change to this design makes it faster.";
    }
    std::vector<std::string> ways;
    ways.reserve(advice.ways.size());
    for (const Way& way : advice.ways) {
        ways.push_back(cat(change_text(way), " (Movement ", way.movement, ")"));
    }
    return cat(text, advice.movement ? " To go faster: " : " To mend that: ", join(ways, "; or "),
               ".");
}

} // namespace starwright::grid
