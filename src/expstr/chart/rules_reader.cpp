#include "expstr/chart/rules_reader.hpp"

#include "expstr/chart/own_chart.hpp"
#include "input/number.hpp"
#include "input/rule_set.hpp"
#include "messages/chart_rule.hpp"

namespace starwright::expstr {
namespace {

Role read_role(const input::Setting& setting) {
    if (name_key(setting.subject).empty()) {
        throw Fault(msg::chart_rule::system_setting_without_name, setting.label);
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

int read_last_row(const input::Setting& setting) {
    const std::int64_t end = setting.whole();
    if (end != 399 && end != 329) {
        throw Fault(msg::chart_rule::bad_last_row, setting.label, setting.value);
    }
    return static_cast<int>(end);
}

double read_cost(const input::Setting& setting, input::Agreement& agreement) {
    const std::optional<Number> figure = scan_number(setting.value);
    if (!figure || figure->negative || figure->size == Decimal(0)) {
        throw Fault(msg::chart_rule::bad_cost, setting.label, setting.value);
    }
    const Decimal cost = input::read_number(setting.value, setting.label);
    agreement.check(setting, cost.text());
    return cost.value();
}

} // namespace

Rules read_rules(const Table& table) {
    Rules result;
    input::Agreement agreement;
    const std::vector<input::Setting> settings = input::read_settings(table).settings;
    for (const input::Setting& setting : settings) {
        if (setting.key == input::Key::rounding) {
            result.rounding =
                agreement.checked(setting, setting.choice<Rounding>({{"down", Rounding::down},
                                                                     {"nearest", Rounding::nearest},
                                                                     {"up", Rounding::up}}));
        } else if (setting.key == input::Key::tng_last_row) {
            result.tng_last_row = agreement.checked(setting, read_last_row(setting));
        } else if (setting.key == input::Key::system) {
            result.systems[name_key(setting.subject)] =
                agreement.checked(setting, read_role(setting));
        } else if (setting.key == input::Key::cost) {
            result.costs.emplace_back(setting.subject, read_cost(setting, agreement));
        } else if (setting.key == input::Key::tech) {
            add_tech_level(setting, result, agreement);
        }
    }
    for (const input::Setting& setting : settings) {
        if (setting.key == input::Key::row || setting.key == input::Key::tng_row) {
            add_own_row(setting, result);
        }
    }
    result.title = input::title_of_rules(settings);
    return result;
}

} // namespace starwright::expstr
