#include "sheet/expstr_input.hpp"

#include "base/input_error.hpp"
#include "sheet/settings.hpp"
#include "words/chart.hpp"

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
    Agreement agreement;
    for (const Setting& setting : read_settings(rules)) {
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
        }
    }
    return result;
}

expstr::Tech read_tech(const Optional& tech) {
    const std::optional<Text> given = tech.value();
    if (!given) {
        return expstr::default_tech;
    }
    if (const std::optional<expstr::Tech> found = expstr::find_tech(given->text())) {
        return *found;
    }
    throw InputError(words::bad_tech_argument(given->text(), expstr::techs));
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
