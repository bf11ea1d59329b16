#include "report/ssd_ship.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "messages/yard.hpp"

#include <cstdlib>

namespace starwright::report {
namespace {

std::string refit_in_brief(const expstr::Refit& refit) {
    if (refit.impulse == 0) {
        return refit.others == 0
                   ? say(msg::yard::on_target_brief)
                   : say(msg::yard::boxes_to_target_brief.for_count(std::abs(refit.others)),
                         with_sign(refit.others));
    }
    return refit.others == 0 ? say(msg::yard::impulse_to_target_brief, with_sign(refit.impulse))
                             : say(msg::yard::both_to_target_brief, with_sign(refit.impulse),
                                   with_sign(refit.others));
}

} // namespace

std::string with_sign(std::int64_t change) {
    return cat(change < 0 ? "−" : "+", std::abs(change));
}

std::string source_name(yard::Source source) {
    constexpr std::array names{msg::yard::from_chart, msg::yard::from_printed,
                               msg::yard::from_override, msg::yard::from_base};
    return say(names.at(static_cast<std::size_t>(source)));
}

yard::Remark doubtful_systems(const expstr::Ssd& ssd) {
    std::vector<std::string> names;
    std::vector<std::string> sentences;
    for (const expstr::System& system : ssd.systems) {
        if (system.doubt != expstr::Doubt::none) {
            names.push_back(system.name);
            if (sentences.empty()) {
                sentences.push_back(
                    say(msg::yard::advice_on_system, system.name, advice_on(system)));
            }
        }
    }
    if (names.size() > 1) {
        sentences.insert(sentences.begin(), doubts(ssd));
    }
    return {say(msg::yard::doubtful_brief, listed(names, "and", 1)), paragraph(sentences)};
}

yard::Remark chart_gives_none(std::int64_t strength, std::int64_t impulse, std::int64_t hwarp,
                              const expstr::Tech& tech, const expstr::Rules& rules) {
    const expstr::Scale scale(Decimal(strength), tech, rules);
    return scale.row() ? yard::Remark{say(msg::yard::no_turn_mode_brief),
                                      explain_turn_mode(scale, impulse, hwarp, tech)}
                       : yard::Remark{say(msg::yard::off_the_chart_brief),
                                      explain_row(Decimal(strength), tech, rules)};
}

yard::Remark target_advice(const expstr::Refit& refit, bool is_hidden) {
    if (!is_hidden) {
        return {refit_in_brief(refit), refit_advice(refit)};
    }
    return {refit.impulse == 0 && refit.others == 0 ? say(msg::yard::overruled_brief)
                                                    : refit_in_brief(refit),
            say(msg::yard::overruled, refit_advice(refit))};
}

} // namespace starwright::report
