#include "sheet/expstr_input.hpp"

#include "base/input_error.hpp"
#include "sheet/chart_settings.hpp"
#include "sheet/settings.hpp"
#include "words/chart.hpp"
#include "words/chart_settings.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

using expstr::Role;

Role read_role(const Setting& setting) {
    if (name_key(setting.subject).empty()) {
        throw InputError(words::system_setting_without_name(setting.label));
    }
    return setting.choice<Role>({{"internal", Role::internal},
                                 {"impulse", Role::impulse},
                                 {"hwarp", Role::hwarp},
                                 {"excdam", Role::excdam},
                                 {"sensor", Role::sensor},
                                 {"scanner", Role::scanner},
                                 {"damcon", Role::damcon},
                                 {"ignored", Role::ignored}});
}

int read_last_row(const Setting& setting) {
    const std::int64_t end = setting.whole();
    if (end != 399 && end != 329) {
        throw InputError(words::bad_last_row(setting.label, setting.value));
    }
    return static_cast<int>(end);
}

} // namespace

expstr::Rules read_expstr_rules(const Optional& rules) {
    expstr::Rules result;
    if (rules.is_omitted()) {
        return result;
    }
    Agreement agreement;
    const std::vector<Setting> settings = read_settings(rules);
    for (const Setting& setting : settings) {
        if (setting.key == Key::rounding) {
            result.rounding =
                agreement.checked(setting, setting.choice<Rounding>({{"down", Rounding::down},
                                                                     {"nearest", Rounding::nearest},
                                                                     {"up", Rounding::up}}));
        } else if (setting.key == Key::tng_last_row) {
            result.tng_last_row = agreement.checked(setting, read_last_row(setting));
        } else if (setting.key == Key::system) {
            result.systems[name_key(setting.subject)] =
                agreement.checked(setting, read_role(setting));
        } else if (setting.key == Key::tech) {
            add_tech_level(setting, result, agreement);
        }
    }
    for (const Setting& setting : settings) {
        if (setting.key == Key::row || setting.key == Key::tng_row) {
            add_own_row(setting, result);
        }
    }
    return result;
}

const expstr::Tech& read_tech(const Optional& tech, const expstr::Rules& rules) {
    const std::optional<Text> given = tech.value();
    if (!given) {
        return rules.usual_tech();
    }
    if (const expstr::Tech* found = expstr::find_tech(given->text(), rules.tech_levels())) {
        return *found;
    }
    throw InputError(words::bad_tech_argument(given->text(), rules.tech_levels()));
}

expstr::TurnMode read_turn_mode(const Required& mode) {
    const auto& names = expstr::TurnMode::names;
    const auto column = std::ranges::find(names, upper_case(mode.text())) - names.begin();
    if (column == std::ssize(names)) {
        throw InputError(words::bad_mode_argument(mode.text()));
    }
    return {static_cast<std::size_t>(column)};
}

} // namespace starwright::sheet
