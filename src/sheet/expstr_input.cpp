#include "sheet/expstr_input.hpp"

#include "base/input_error.hpp"
#include "sheet/settings.hpp"
#include "words/phrase.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

using expstr::Role;

Role read_role(const Setting& setting) {
    if (name_key(setting.subject).empty()) {
        throw InputError(
            cat(setting.label, " names no system. Write it like \"system Web = ignored\"."));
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
        setting.refuse_value("399 or 329");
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
    std::vector<std::string> names;
    names.reserve(expstr::techs.size());
    for (const expstr::Tech& known : expstr::techs) {
        names.emplace_back(known.name);
    }
    given->refuse("is not a tech level", words::listed(names, "or"));
}

expstr::TurnMode read_turn_mode(const Required& mode) {
    const auto& names = expstr::TurnMode::names;
    const auto column = std::ranges::find(names, upper_case(mode.text())) - names.begin();
    if (column == std::ssize(names)) {
        mode.refuse("is not a Turn Mode", "SW, SF, AA or a letter from A to K");
    }
    return {static_cast<std::size_t>(column)};
}

} // namespace starwright::sheet
