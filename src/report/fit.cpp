#include "report/ssd_ship.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "expstr/chart/typed_stat.hpp"
#include "messages/fit.hpp"

#include <cstdlib>

namespace starwright::report {
namespace {

std::string refit_change(const expstr::Refit& refit) {
    const std::int64_t impulse = std::abs(refit.impulse);
    const std::int64_t others = std::abs(refit.others);
    if (impulse == 0) {
        return refit.others > 0 ? say(msg::fit::add_boxes.for_count(others), others)
                                : say(msg::fit::remove_boxes.for_count(others), others);
    }
    if (others == 0) {
        return refit.impulse > 0 ? say(msg::fit::add_impulse, impulse)
                                 : say(msg::fit::remove_impulse, impulse);
    }
    if (refit.impulse < 0) {
        return say(msg::fit::remove_both.for_count(others), impulse, others);
    }
    return refit.others > 0 ? say(msg::fit::add_both.for_count(others), impulse, others)
                            : say(msg::fit::swap_for_impulse.for_count(others), impulse, others);
}

} // namespace

std::string refit_advice(const expstr::Refit& refit) {
    if (refit.impulse == 0 && refit.others == 0) {
        return say(msg::fit::meets_target, expstr::listed_stats(refit.stats));
    }
    return say(msg::fit::change_and_result, refit_change(refit), refit.strength.text(),
               expstr::listed_stats(refit.stats));
}

std::string no_refit(const expstr::Stats& target, const expstr::Tech& tech,
                     const expstr::Alternatives& alternatives) {
    std::vector<std::string> sentences{
        say(msg::fit::no_such_ship, tech.name, expstr::listed_stats(target))};
    if (const expstr::Tech* other = alternatives.tech) {
        sentences.push_back(other->chart == tech.chart
                                ? say(msg::fit::other_tech, other->name)
                                : say(msg::fit::other_tech_and_chart, other->name,
                                      expstr::chart_name(other->chart)));
    } else {
        sentences.push_back(say(msg::fit::no_other_tech));
    }
    std::vector<std::string> costs;
    for (const expstr::Fraction cost : alternatives.costs) {
        if (cost == target.move_cost) {
            return join(sentences, " "); // The Turn Mode is what can't be had.
        }
        costs.push_back(cost.text());
    }
    if (target.size_class && target.move_cost && !costs.empty()) {
        sentences.push_back(
            say(msg::fit::costs_of_size, tech.name, *target.size_class, listed(costs, "or")));
    }
    return join(sentences, " ");
}

} // namespace starwright::report
