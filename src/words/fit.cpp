#include "words/fit.hpp"

#include "base/join.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"
#include "words/stats.hpp"

#include <cstdlib>
#include <vector>

namespace starwright::words {
namespace {

std::string refit_change(const expstr::Refit& refit) {
    const std::int64_t impulse = std::abs(refit.impulse);
    const std::int64_t others = std::abs(refit.others);
    if (impulse == 0) {
        return refit.others > 0 ? say_for(others, "Add {count} box.", "Add {count} boxes.", others)
                                : say_for(others, "Remove {count} box, but no impulse.",
                                          "Remove {count} boxes, but no impulse.", others);
    }
    if (others == 0) {
        return refit.impulse > 0 ? say("Add {impulse} impulse.", impulse)
                                 : say("Remove {impulse} impulse.", impulse);
    }
    if (refit.impulse < 0) {
        return say_for(others, "Remove {impulse} impulse and {count} other box.",
                       "Remove {impulse} impulse and {count} other boxes.", impulse, others);
    }
    return refit.others > 0
               ? say_for(others, "Add {impulse} impulse and {count} other box.",
                         "Add {impulse} impulse and {count} other boxes.", impulse, others)
               : say_for(others, "Add {impulse} impulse and remove {count} other box.",
                         "Add {impulse} impulse and remove {count} other boxes.", impulse, others);
}

} // namespace

std::string refit_advice(const expstr::Refit& refit) {
    if (refit.impulse == 0 && refit.others == 0) {
        return say("The ship meets the target, with {stats}.", listed_stats(refit.stats));
    }
    return say("{change} That makes Explosion Strength {strength}, with {stats}.",
               refit_change(refit), refit.strength.text(), listed_stats(refit.stats));
}

std::string no_refit(const expstr::Stats& target, const expstr::Tech& tech,
                     const expstr::Alternatives& alternatives) {
    std::vector<std::string> sentences{say("At tech {tech}, the chart has no ship with {stats}.",
                                           tech.name, listed_stats(target))};
    if (const expstr::Tech* other = alternatives.tech) {
        sentences.push_back(other->chart == tech.chart
                                ? say("Tech {tech} has one.", other->name)
                                : say("Tech {tech} has one, on the {chart} chart.", other->name,
                                      expstr::chart_name(other->chart)));
    } else {
        sentences.push_back(say("No other tech level has one."));
    }
    std::vector<std::string> costs;
    for (const expstr::Fraction cost : alternatives.costs) {
        if (cost == target.move_cost) {
            return join(sentences, " "); // The Turn Mode is what can't be had.
        }
        costs.push_back(cost.text());
    }
    if (target.size_class && target.move_cost && !costs.empty()) {
        sentences.push_back(say("At {tech}, Size Class {size} goes with Move Cost {costs}.",
                                tech.name, *target.size_class, listed(costs, "or")));
    }
    return join(sentences, " ");
}

std::string bad_target(std::string_view typed) {
    return say("The target has {typed}, which is not a stat with its value. Write it like "
               "\"size=3; cost=2/3; mode=B\".",
               quote(typed));
}

std::string target_given_twice(expstr::Stat stat) {
    return say("The target gives two values for {stat}. Keep one.", stat_name(stat));
}

std::string bad_sample(std::int64_t row, std::string_view reason) {
    return say("The ships can't be read at row {row}. {reason}", row, reason);
}

std::string bad_sample_strength(std::string_view typed) {
    return say("An Explosion Strength can't be {typed}. Give five columns: Explosion Strength, "
               "impulse, Size Class, Move Cost and Turn Mode.",
               quote(typed));
}

std::string bad_sample_impulse(std::string_view typed) {
    return say("The impulse can't be {typed}. Give a whole number, which a ship with a "
               "Turn Mode must have.",
               quote(typed));
}

std::string sample_too_wide(std::string_view typed) {
    return say(
        "It has {typed} past the fifth column. Give five columns: Explosion Strength, impulse, "
        "Size Class, Move Cost and Turn Mode.",
        quote(typed));
}

std::string samples_in_one_cell(std::string_view typed) {
    return say("The ships argument is {typed}, which is not a table. Give five columns: Explosion "
               "Strength, impulse, Size Class, Move Cost and Turn Mode.",
               quote(typed));
}

std::string samples_too_narrow(std::int64_t columns) {
    return say_for(columns,
                   "The ships range has {count} column. Give five: Explosion Strength, impulse, "
                   "Size Class, Move Cost and Turn Mode.",
                   "The ships range has {count} columns. Give five: Explosion Strength, "
                   "impulse, Size Class, Move Cost and Turn Mode.",
                   columns);
}

std::string techs_of_other_height(std::int64_t rows) {
    return say("The tech range is not as high as the ships. Give one tech level, "
               "or one column that is {rows} high.",
               rows);
}

std::string nothing_to_fit() {
    return say("No ship on the chart has a printed Size Class, Move Cost or Turn Mode, so there is "
               "nothing to fit.");
}

std::string fit_too_long(std::size_t most) {
    return say("The fitted chart would have more than {most} rows, which is the limit. Leave out "
               "the largest ships.",
               most);
}

} // namespace starwright::words
