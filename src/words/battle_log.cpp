#include "words/battle_log.hpp"

#include "words/hits.hpp"
#include "words/parts.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"

namespace starwright::words {
namespace {

std::string wrong_part(const grid::Obstacle& obstacle) {
    const std::string square = obstacle.square.name();
    const std::string others = some_squares(obstacle.instead);
    const std::size_t count = obstacle.instead.size();
    const std::string part = obstacle.part ? noun(*obstacle.part) : "";
    if (obstacle.cause == grid::Obstacle::Cause::not_a_weapon) {
        return paragraph({obstacle.part
                              ? say("The {part} on {square} is not a weapon.", part, square)
                              : say("There is no weapon on {square}.", square),
                          count == 0 ? say("The ship has none that can fire.")
                                     : say_for(count, "The ship's weapon is on {squares}.",
                                               "The ship's weapons are on {squares}.", others)});
    }
    return paragraph({obstacle.part
                          ? say("The {part} on {square} is not an ammo bay.", part, square)
                          : say("There is no ammo bay on {square}.", square),
                      count == 0 ? say("The ship has none that can be filled.")
                                 : say_for(count, "The ship's bay is on {squares}.",
                                           "The ship's bays are on {squares}.", others)});
}

} // namespace

std::string the_turn() {
    return say("The turn");
}

std::string the_amount() {
    return say("The amount");
}

std::string turn_above_unreadable() {
    return say("This row takes its turn from above, and that turn can't be read.");
}

std::string no_action() {
    return say("There is no action. Write hit, repair, fire, reload, spend or gain.");
}

std::string not_an_action(std::string_view typed) {
    return say("{typed} is not an action. Write hit, repair, fire, reload, spend or gain, and put "
               "squares and amounts in their own columns.",
               quote(typed));
}

std::string no_squares() {
    return say("No square is named. Write one or more under Squares, as in \"J9, K9\".");
}

std::string no_amount() {
    return say("There is no amount. Write how much Energy under Amount.");
}

std::string off_the_grid(grid::Square square, grid::Square last) {
    return say("{square} is not on the grid, which runs from A1 to {last}. To hit or fire more "
               "than once, use Amount.",
               square.name(), last.name());
}

std::string no_ship_named() {
    return say("No ship is named, on this row or above it.");
}

std::string no_such_ship(std::string_view typed, const std::vector<std::string>& names) {
    return names.empty()
               ? say("There is no ship called {typed}. Paste its post first.", quote(typed))
               : say("There is no ship called {typed}. Write {names}.", quote(typed),
                     either(quote_each(names)));
}

std::string which_ship(std::string_view typed, const std::vector<std::string>& names) {
    return say("{typed} could be {names}. Write the whole name.", quote(typed),
               either(quote_each(names)));
}

std::string ship_unreadable(std::string_view name) {
    return say("The post of {name} can't be read. Mend the post, and this row will count.",
               quote(name));
}

std::string obstacle(const grid::Obstacle& obstacle) {
    using Cause = grid::Obstacle::Cause;
    const std::string square = obstacle.square.name();
    switch (obstacle.cause) {
    case Cause::out_of_action:
        return say("The ship is out of action for good, as its bridge is destroyed.");
    case Cause::nothing_to_repair:
        return say("There is no compartment on {square} to repair.", square);
    case Cause::wrecked:
        return say("The {part} on {square} is a wreck. Repair it first.",
                   noun(obstacle.part.value()), square);
    case Cause::too_few_shots:
        return say_for(obstacle.held, "The {part} on {square} has {held} shot, and needs {asked}.",
                       "The {part} on {square} has {held} shots, and needs {asked}.",
                       noun(obstacle.part.value()), square, obstacle.held, obstacle.asked);
    case Cause::too_little_energy:
        return say("The ship has {held} Energy left, and can't spend {asked}.", obstacle.held,
                   obstacle.asked);
    case Cause::not_a_weapon:
    case Cause::not_a_bay:
        break;
    }
    return wrong_part(obstacle);
}

std::string skipped_row(std::int64_t row, std::string_view reason) {
    return say("Row {row}: {reason}", row, reason);
}

std::string not_a_log(std::string_view first_cell) {
    return say("The log starts with {typed}, and has too few columns. Give a table of Turn, Ship, "
               "Action, Squares and Amount.",
               quote(first_cell));
}

std::string log_too_long(std::int64_t most) {
    return say("The log has more than {most} rows or squares, which is the limit. Start a new log "
               "from the last report.",
               with_commas(most));
}

std::string not_asked_of_a_battle(std::string_view typed) {
    return say("The what argument is {typed}. Give ship, energy, report, faults, or shots and a "
               "weapon's square, as in \"shots J8\".",
               quote(typed));
}

} // namespace starwright::words
