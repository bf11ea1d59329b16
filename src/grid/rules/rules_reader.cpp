#include "grid/rules/rules_reader.hpp"

#include "input/number.hpp"
#include "input/rule_set.hpp"
#include "messages/setting.hpp"

namespace starwright::grid {
namespace {

Square read_origin(const input::Setting& setting, input::Agreement& agreement) {
    const std::optional<Square> origin = read_square_name(setting.value);
    if (!origin) {
        throw Fault(msg::setting::bad_origin, setting.label, setting.value);
    }
    agreement.check(setting, origin->name());
    return *origin;
}

void read_penalty(input::Setting setting, input::Agreement& agreement, Rules& rules) {
    const std::int64_t width = input::read_whole(
        setting.subject, say(msg::setting::width_of_penalty, uncapitalised(setting.label)), 1);
    setting.subject = cat(width);
    rules.own_penalties[width] = agreement.checked(setting, setting.whole());
}

void apply_grid_setting(const input::Setting& setting, input::Agreement& agreement, Rules& rules) {
    const auto agreed = [&](auto meaning) { return agreement.checked(setting, meaning); };
    switch (setting.key) {
    case input::Key::min:
        rules.min = agreed(setting.whole());
        break;
    case input::Key::max:
        rules.max = agreed(setting.whole());
        break;
    case input::Key::width:
        rules.width = agreed(setting.choice<WidthReading>(
            {{"span", WidthReading::span}, {"count", WidthReading::count}}));
        break;
    case input::Key::wrecks:
        rules.wrecks =
            agreed(setting.choice<Wrecks>({{"drag", Wrecks::drag}, {"gone", Wrecks::gone}}));
        break;
    case input::Key::detached:
        rules.detached = agreed(setting.choice<Detached>({{"warning", Detached::warning},
                                                          {"error", Detached::error},
                                                          {"allow", Detached::allow}}));
        break;
    case input::Key::thrust:
        rules.parts.figures_of(Kind::thruster).thrust = agreed(setting.whole());
        break;
    case input::Key::energy:
        rules.parts.figures_of(Kind::battery).energy = agreed(setting.whole());
        break;
    case input::Key::ammo:
        rules.parts.figures_of(Kind::ammo).shots = agreed(setting.whole());
        break;
    case input::Key::cap:
        rules.cap = agreed(setting.whole());
        break;
    case input::Key::origin:
        rules.origin = read_origin(setting, agreement);
        break;
    case input::Key::penalty:
        read_penalty(setting, agreement, rules);
        break;
    default: // Parts come later, and the rest are the other family's.
        break;
    }
}

} // namespace

Rules read_rules(const Table& table) {
    Rules result;
    input::Agreement agreement;
    input::Settings found = input::read_settings(table);
    for (const input::Setting& setting : found.settings) {
        apply_grid_setting(setting, agreement, result);
    }
    define_own_parts(found.settings, agreement, result.parts);
    result.title = input::title_of_rules(found.settings);
    result.passed_over = std::move(found.passed_over);
    return result;
}

} // namespace starwright::grid
