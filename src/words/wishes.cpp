#include "words/wishes.hpp"

#include "grid/text/notation.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"

namespace starwright::words {
namespace {

std::string to_give_up(const grid::Dilemma& dilemma) {
    std::vector<std::string> wishes;
    const auto add = [&](std::string_view name, std::optional<std::int64_t> figure) {
        if (figure) {
            wishes.push_back(say("{name} = {figure}", name, *figure));
        }
    };
    for (const grid::Wish& wish : dilemma.parts) {
        add(grid::spell({{}, wish.part, wish.facing}), wish.count);
    }
    add("cover", dilemma.cover);
    add("chain", dilemma.chain);
    if (wishes.empty()) {
        return say("Change one of them a little, and it may find one.");
    }
    return dilemma.instead
               ? say("Give up {wish}, or lower it to {figure}.", wishes.front(), *dilemma.instead)
               : say("Give up {wishes}.", listed(wishes));
}

} // namespace

std::string the_wish(std::string_view name, std::optional<int> row) {
    return row ? say("The wish {name} on row {row} of the wishes", quote(name), *row)
               : say("The wish {name}", quote(name));
}

std::string not_a_wish(std::string_view typed, std::optional<int> row) {
    return say("{wish} can't be read. Give a part and how many, as in WP^ = 3, or a word and its "
               "value, as in movement = 8.",
               the_wish(typed, row));
}

std::string unknown_wish(std::string_view label, const grid::Part& nearest) {
    return say("{wish} is not known. Name a part (the nearest is {code}), or movement, cover, "
               "chain, thruster, spare or variant.",
               label, nearest.code);
}

std::string wish_for_no_part(std::string_view label, std::string_view typed,
                             const grid::Part& nearest) {
    return say("{wish} is {value}, which is not a part. The nearest is {code}.", label,
               quote(typed), nearest.code);
}

std::string not_a_thruster(std::string_view label, std::string_view typed) {
    return say("{wish} is {value}, which is not a thruster. Give TH, or the code of a thruster in "
               "the house rules.",
               label, quote(typed));
}

std::string not_a_spare(std::string_view label, std::string_view typed) {
    return say("{wish} is {value}, but the designer adds the bridge and the thrusters itself. Give "
               "another part, such as AR.",
               label, quote(typed));
}

std::string wish_for_wreck(std::string_view label) {
    return say("{wish} is for a destroyed part. Leave out the *.", label);
}

std::string wish_for_turned_thruster(std::string_view label) {
    return say("{wish} turns a thruster, which must face south. Leave out the facing.", label);
}

std::string wish_for_turned_bay(std::string_view label) {
    return say("{wish} gives ammo a facing, but the designer turns each bay to feed a weapon. "
               "Leave out the facing.",
               label);
}

std::string no_design(const grid::Dilemma& dilemma) {
    if (dilemma.rules_allow_none) {
        return say("No ship on the 20 by 20 grid keeps within the house rules min and max, "
                   "whatever the wishes. Change them.");
    }
    return paragraph(
        {dilemma.proved
             ? say("No legal ship on the 20 by 20 grid meets all these wishes.")
             : say("The search reached its limit, and found no ship that meets all these wishes."),
         dilemma.lacks_weapon ? say("Ammo needs a weapon to feed.") : "",
         dilemma.smallest ? say("It would take {size} compartments, and max is {max}.",
                                *dilemma.smallest, dilemma.max.value())
                          : "",
         to_give_up(dilemma)});
}

std::string design_name(const grid::Blueprint& blueprint) {
    return blueprint.proved ? "" : say("Best found, not proved best");
}

std::string proved_best(bool proved) {
    return proved ? say("yes") : say("no");
}

std::string no_wishes() {
    return say("There are no wishes yet. Type how many of each part you want, then choose this "
               "again.");
}

std::string no_wishes_in_reach() {
    return say("This document has no range named Wishes. Open a new build sheet from the "
               "Starwright menu and use its Design tab, or select cells that hold wishes, such as "
               "WP^ = 3.");
}

} // namespace starwright::words
