#include "sheet/grid_rules.hpp"

#include "base/input_error.hpp"
#include "sheet/number.hpp"
#include "sheet/own_parts.hpp"
#include "sheet/settings.hpp"

namespace starwright::sheet {
namespace {

grid::Square read_origin(const Setting& setting, Agreement& agreement) {
    const std::optional<grid::Square> origin = grid::read_square_name(setting.value);
    if (!origin) {
        throw InputError(words::bad_origin(setting.label, setting.value));
    }
    agreement.check(setting, origin->name());
    return *origin;
}

void read_penalty(Setting setting, Agreement& agreement, grid::Rules& rules) {
    const std::int64_t width =
        read_whole(setting.subject, words::width_of_penalty(setting.label), 1);
    setting.subject = cat(width);
    rules.own_penalties[width] = agreement.checked(setting, setting.whole());
}

void apply_grid_setting(const Setting& setting, Agreement& agreement, grid::Rules& rules) {
    using grid::Detached;
    using grid::WidthReading;
    using grid::Wrecks;
    const auto agreed = [&](auto meaning) { return agreement.checked(setting, meaning); };
    switch (setting.key) {
    case Key::min:
        rules.min = agreed(setting.whole());
        break;
    case Key::max:
        rules.max = agreed(setting.whole());
        break;
    case Key::width:
        rules.width = agreed(setting.choice<WidthReading>(
            {{"span", WidthReading::span}, {"count", WidthReading::count}}));
        break;
    case Key::wrecks:
        rules.wrecks =
            agreed(setting.choice<Wrecks>({{"drag", Wrecks::drag}, {"gone", Wrecks::gone}}));
        break;
    case Key::detached:
        rules.detached = agreed(setting.choice<Detached>({{"warning", Detached::warning},
                                                          {"error", Detached::error},
                                                          {"allow", Detached::allow}}));
        break;
    case Key::thrust:
        rules.parts.figures_of(grid::Kind::thruster).thrust = agreed(setting.whole());
        break;
    case Key::energy:
        rules.parts.figures_of(grid::Kind::battery).energy = agreed(setting.whole());
        break;
    case Key::ammo:
        rules.parts.figures_of(grid::Kind::ammo).shots = agreed(setting.whole());
        break;
    case Key::cap:
        rules.cap = agreed(setting.whole());
        break;
    case Key::origin:
        rules.origin = read_origin(setting, agreement);
        break;
    case Key::penalty:
        read_penalty(setting, agreement, rules);
        break;
    default: // Parts come later, and the rest are the other family's.
        break;
    }
}

} // namespace

grid::Rules read_grid_rules(const Optional& rules) {
    grid::Rules result;
    Agreement agreement;
    Settings found = read_all_settings(rules);
    for (const Setting& setting : found.settings) {
        apply_grid_setting(setting, agreement, result);
    }
    define_own_parts(found.settings, agreement, result.parts);
    result.passed_over = std::move(found.passed_over);
    return result;
}

} // namespace starwright::sheet
