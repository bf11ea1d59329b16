#include "report/ssd_ship.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "messages/estimate.hpp"

namespace starwright::report {

std::string no_estimate(const expstr::Estimate& estimate) {
    const std::vector<std::string>& names = estimate.without_cost;
    if (estimate.lacks_hwarp_cost) {
        return say(msg::estimate::has_hwarp);
    }
    const std::string_view first = trim(split(names.front(), "([").front());
    return paragraph({say(msg::estimate::no_cost.for_count(names.size()), some_quoted(names),
                          first_characters(first, 40)),
                      estimate.lacks_a_type ? say(msg::estimate::say_which) : ""});
}

std::string no_estimate(const yard::Figures& figures) {
    if (!figures.estimate) {
        return say(msg::estimate::not_non_x, figures.tech.name);
    }
    return figures.estimate->without_cost.empty() ? "" : no_estimate(*figures.estimate);
}

std::string explain_estimate(const expstr::Ssd& ssd, const expstr::Rules& rules) {
    expstr::Costs costs(rules);
    const expstr::Estimate estimate = costs.estimate(ssd);
    if (!estimate.without_cost.empty()) {
        return no_estimate(estimate);
    }
    std::vector<std::string> terms;
    std::vector<std::string> left_out;
    for (const expstr::System& system : ssd.systems) {
        if (const std::optional<expstr::Costs::Line> line = costs.line_for(system, ssd)) {
            terms.push_back(say(msg::estimate::term, system.name, line->boxes,
                                number_text(line->cost.value())));
        } else if (system.boxes > 0) {
            left_out.push_back(system.name);
        }
    }
    return paragraph(
        {say(msg::estimate::error),
         terms.empty() ? ""
                       : say(msg::estimate::sum, join(terms, " + "), number_text(estimate.points)),
         left_out.empty() ? "" : say(msg::estimate::left_out, listed(quote_each(left_out)))});
}

std::string power_text(const yard::Ship& ship) {
    const expstr::Power& power = ship.figures.value().power;
    const std::optional<std::int64_t> speed = ship.top_speed();
    return paragraph(
        {say(msg::estimate::power, power.total(), power.warp, power.impulse, power.reactors),
         say(msg::estimate::stores, power.batteries, power.shields),
         speed ? say(msg::estimate::top_speed, *speed) : ""});
}

} // namespace starwright::report
