#include "words/stats.hpp"

#include "words/phrase.hpp"
#include "words/sentence.hpp"

#include <vector>

namespace starwright::words {

std::string_view stat_name(expstr::Stat stat) {
    if (stat == expstr::Stat::size_class) {
        return "Size Class";
    }
    return stat == expstr::Stat::move_cost ? "Move Cost" : "Turn Mode";
}

std::string listed_stats(const expstr::Stats& stats) {
    std::vector<std::string> items;
    for (const expstr::Stat stat : expstr::all_stats) {
        if (stats.has(stat)) {
            items.push_back(say("{stat} {value}", stat_name(stat), expstr::stat_text(stats, stat)));
        }
    }
    return listed(items);
}

std::string bad_stat(const expstr::StatFault& fault) {
    const std::string typed = quote(fault.typed);
    if (fault.stat == expstr::Stat::size_class) {
        return say("The Size Class can't be {typed}. Give a whole number from 0 to {largest}.",
                   typed, expstr::largest_size_class);
    }
    if (fault.stat == expstr::Stat::turn_mode) {
        return say("The Turn Mode can't be {typed}. Give SW, SF, AA or a letter from A to K.",
                   typed);
    }
    if (fault.date_of) {
        const expstr::Fraction turned(fault.date_of->denominator(), fault.date_of->numerator());
        return say("Calc made the Move Cost a date ({typed}), which could be {one} or {other}. "
                   "Type it with = in front, or as a decimal.",
                   typed, fault.date_of->text(), turned.text());
    }
    return say("The Move Cost can't be {typed}. Give a fraction or a decimal above 0, such as 2/3, "
               "0.67 or 1 1/2.",
               typed);
}

std::string not_a_stat(std::string_view typed) {
    return say("The what argument is {typed}, which is not a stat. Give size, cost or mode.",
               quote(typed));
}

} // namespace starwright::words
