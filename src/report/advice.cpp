#include "report/grid_ship.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "grid/advice/advice.hpp"
#include "grid/model/part_names.hpp"
#include "grid/rules/symmetry.hpp"
#include "grid/text/notation.hpp"
#include "messages/advice.hpp"
#include "messages/part.hpp"

namespace starwright::report {
namespace {

std::string plural_noun(const grid::Part& part) {
    if (!part.is_built_in()) {
        return say(msg::advice::own_parts, grid::noun(part));
    }
    return say(msg::part::nouns.at(static_cast<std::size_t>(part.kind)).many);
}

std::string all_squares(const std::vector<grid::Square>& squares) {
    return listed(grid::square_names(squares), "and", squares.size());
}

/// "the hull on A1 and C1 and the battery on B2"
std::string parts_lost(const grid::Suggestion& suggestion) {
    std::vector<std::pair<grid::Part, std::vector<grid::Square>>> groups;
    for (const grid::Compartment& lost : suggestion.lost) {
        const auto same = std::ranges::find_if(
            groups, [&](const auto& group) { return group.first.code == lost.part.code; });
        (same != groups.end() ? *same : groups.emplace_back(lost.part, 0))
            .second.push_back(lost.square);
    }
    std::vector<std::string> phrases;
    phrases.reserve(groups.size());
    for (const auto& [part, squares] : groups) {
        phrases.push_back(say(msg::advice::parts_on_squares,
                              squares.size() == 1 ? grid::noun(part) : plural_noun(part),
                              all_squares(squares)));
    }
    return listed(phrases, "and", phrases.size());
}

std::string change_text(const grid::Suggestion& suggestion) {
    const std::size_t count = suggestion.squares.size();
    switch (suggestion.change) {
    case grid::Change::add_thrusters:
        return say(msg::advice::add_thrusters.for_count(count), count,
                   all_squares(suggestion.squares));
    case grid::Change::make_thrusters:
        return say(msg::advice::make_thrusters.for_count(count), parts_lost(suggestion));
    case grid::Change::remove_others:
    case grid::Change::remove_flanks:
        return say(msg::advice::remove_parts, parts_lost(suggestion));
    case grid::Change::rebuild:
        break;
    }
    return say(msg::advice::rebuild, suggestion.width);
}

/// "+1 Movement, -4 Energy, no battery left"
std::string cost_text(const grid::Suggestion& suggestion) {
    const auto with_sign = [](std::int64_t gain) { return cat(gain > 0 ? "+" : "", gain); };
    const grid::Gains& gains = suggestion.gains;
    std::vector<std::string> items{say(msg::advice::movement_gained, with_sign(gains.movement))};
    if (gains.regen != 0) {
        items.push_back(say(msg::advice::regen_gained, with_sign(gains.regen)));
    }
    if (gains.energy != 0) {
        items.push_back(say(msg::advice::energy_gained, with_sign(gains.energy)));
    }
    if (gains.weapons != 0) {
        items.push_back(
            say(msg::advice::weapons_gained.for_count(-gains.weapons), with_sign(gains.weapons)));
    }
    if (gains.shots != 0) {
        items.push_back(
            say(msg::advice::shots_gained.for_count(-gains.shots), with_sign(gains.shots)));
    }
    for (const grid::Kind kind : suggestion.emptied) {
        items.push_back(say(msg::advice::none_left, grid::noun(grid::Part::of(kind))));
    }
    return join(items, ", ");
}

std::string suggestions_text(const grid::Advice& advice, const grid::Rules& rules) {
    if (advice.movement == rules.cap) {
        return say(msg::advice::at_the_cap);
    }
    if (advice.suggestions.empty()) {
        return say(msg::advice::no_suggestion);
    }
    std::vector<std::string> suggestions;
    suggestions.reserve(advice.suggestions.size());
    for (const grid::Suggestion& suggestion : advice.suggestions) {
        suggestions.push_back(suggestion_text(suggestion));
    }
    return advice.movement ? say(msg::advice::to_go_faster, join(suggestions, "; or "))
                           : say(msg::advice::to_mend, join(suggestions, "; or "));
}

std::string thing_put(std::string_view text, const grid::Parts& parts) {
    const std::optional<grid::Compartment> read = grid::read_compartment(text, parts);
    if (!read) {
        return say(msg::advice::a_wing);
    }
    const std::string part = read->part.name.empty() && !read->part.is_built_in()
                                 ? read->part.code
                                 : grid::title(read->part);
    return read->marked && !read->is(grid::Kind::thruster)
               ? say(msg::advice::part_facing, part, grid::facing_name(*read->marked))
               : part;
}

std::string changes_text(const grid::Changes& changes, const grid::Parts& parts, Message<1> clear) {
    std::map<std::string, std::vector<grid::Square>> by_text;
    for (const auto& [square, text] : changes) {
        by_text[text].push_back(square);
    }
    std::vector<std::string> steps;
    for (const auto& [text, squares] : by_text) {
        const std::string names = listed(grid::square_names(squares), "and", 6);
        steps.push_back(text.empty()
                            ? say(clear, names)
                            : say(msg::advice::put_on_squares, thing_put(text, parts), names));
    }
    return listed(steps, "and", 4);
}

} // namespace

std::string room_text(const grid::Advice& advice, const grid::Ship& ship,
                      const grid::Rules& rules) {
    if (!advice.movement) {
        return say(msg::advice::too_wide, rules.widest());
    }
    if (!advice.room) {
        return say(msg::advice::movement_alone, *advice.movement);
    }
    const std::string room = *advice.room == 0
                                 ? say(msg::advice::no_room)
                                 : say(msg::advice::room.for_count(*advice.room), *advice.room);
    return paragraph({advice.room_is_size_limit
                          ? say(msg::advice::room_under_limit, *advice.movement, room)
                          : say(msg::advice::room_at_width, *advice.movement, room),
                      *advice.room % 2 == 1 && !grid::line_of_symmetry(ship).runs_through_squares()
                          ? say(msg::advice::come_in_pairs)
                          : ""});
}

std::string suggestion_text(const grid::Suggestion& suggestion) {
    return say(msg::advice::change_and_cost, change_text(suggestion), cost_text(suggestion));
}

std::string changes_promised(const grid::Changes& changes, const grid::Parts& parts) {
    return say(msg::advice::fix_will, changes_text(changes, parts, msg::advice::clear_squares));
}

std::string changes_made(const grid::Changes& changes, const grid::Parts& parts) {
    return capitalised(changes_text(changes, parts, msg::advice::cleared_squares)) + ".";
}

std::string advice_text(const grid::Ship& ship, const grid::Rules& rules) {
    const grid::Advice advice = grid::advise(ship, rules);
    const std::string text =
        paragraph({room_text(advice, ship, rules), suggestions_text(advice, rules)});
    return ship.wrecks() > 0 ? say(msg::advice::as_built, text) : text;
}

} // namespace starwright::report
