#include "report/grid_ship.hpp"

#include "base/phrase.hpp"
#include "grid/model/part_names.hpp"
#include "grid/text/notation.hpp"
#include "messages/drawing.hpp"
#include "messages/wish.hpp"

namespace starwright::report {
namespace {

std::string to_give_up(const grid::Infeasible& infeasible) {
    std::vector<std::string> wishes;
    const auto add = [&](std::string_view name, std::optional<std::int64_t> figure) {
        if (figure) {
            wishes.push_back(say(msg::wish::wish_and_figure, name, *figure));
        }
    };
    for (const grid::Wish& wish : infeasible.parts) {
        add(grid::spell({{}, wish.part, wish.facing}), wish.count);
    }
    add("cover", infeasible.cover);
    add("chain", infeasible.chain);
    if (infeasible.must_grow) {
        wishes.push_back(say(msg::wish::wish_and_figure, "grow", "no"));
    }
    if (infeasible.line) {
        wishes.push_back(
            say(msg::wish::wish_and_figure, "line", grid::line_name(*infeasible.line)));
    }
    if (infeasible.drawn) {
        return say(msg::drawing::rub_out, grid::mention(*infeasible.drawn));
    }
    if (wishes.empty()) {
        return say(infeasible.has_drawing ? msg::drawing::rub_some_out : msg::wish::change_one);
    }
    return infeasible.instead
               ? say(msg::wish::give_up_or_lower, wishes.front(), *infeasible.instead)
               : say(msg::wish::give_up, listed(wishes));
}

} // namespace

std::string no_design(const grid::Infeasible& infeasible) {
    if (infeasible.rules_allow_none) {
        return say(msg::wish::rules_allow_none);
    }
    if (!infeasible.conflict.empty()) {
        return infeasible.conflict;
    }
    const bool is_drawn = infeasible.has_drawing;
    const Message<0> impossible = is_drawn ? msg::drawing::impossible : msg::wish::impossible;
    const Message<0> ran_out = is_drawn ? msg::drawing::search_ran_out : msg::wish::search_ran_out;
    return paragraph({say(infeasible.proved ? impossible : ran_out),
                      infeasible.lacks_weapon ? say(msg::wish::ammo_needs_weapon) : "",
                      infeasible.smallest
                          ? say(msg::wish::past_max, *infeasible.smallest, infeasible.max.value())
                          : "",
                      to_give_up(infeasible)});
}

} // namespace starwright::report
