#include "sheet/grid_rules.hpp"

#include "sheet/settings.hpp"

namespace starwright::sheet {
namespace {

grid::Part read_part(const Setting& setting) {
    const auto refuse = [&] {
        setting.refuse_value("a built-in part's name (bridge, reactor, battery, thruster, weapon, "
                             "ammo, shield, armor or hull), then symmetric or unobstructed if you "
                             "wish");
    };
    const std::string value = upper_case(setting.value);
    const std::vector<std::string_view> terms = split_words(value, " \t\n,");
    const std::optional<grid::Kind> kind =
        terms.empty() ? std::nullopt : grid::find_built_in(terms.front());
    if (!kind) {
        refuse();
    }
    grid::Part part{kind.value(), upper_case(setting.subject)};
    for (const std::string_view term : std::span(terms).subspan(1)) {
        if (term == "SYMMETRIC") {
            part.symmetric = true;
        } else if (term == "UNOBSTRUCTED") {
            part.unobstructed = true;
        } else {
            refuse();
        }
    }
    return part;
}

void define_part(const Setting& setting, Agreement& agreement, grid::Parts& parts) {
    const grid::Part part = read_part(setting);
    const std::string meaning = cat(grid::built_in(part.kind).code, part.symmetric ? " s" : "",
                                    part.unobstructed ? " u" : "");
    agreement.check(setting, meaning);
    if (parts.find(part.code) != part || part.is_built_in()) {
        parts.define(part, setting.label);
    }
}

grid::Square read_origin(const Setting& setting, Agreement& agreement) {
    const std::optional<grid::Square> origin = grid::read_square_name(setting.value);
    if (!origin) {
        setting.refuse_value("the name of the top-left square, such as B2");
    }
    agreement.check(setting, origin->name());
    return *origin;
}

void apply(const Setting& setting, Agreement& agreement, grid::Rules& rules) {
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
        rules.thrust = agreed(setting.whole());
        break;
    case Key::energy:
        rules.energy = agreed(setting.whole());
        break;
    case Key::ammo:
        rules.ammo = agreed(setting.whole());
        break;
    case Key::cap:
        rules.cap = agreed(setting.whole());
        break;
    case Key::origin:
        rules.origin = read_origin(setting, agreement);
        break;
    case Key::part:
        define_part(setting, agreement, rules.parts);
        break;
    case Key::rounding:
    case Key::tng_last_row:
    case Key::system:
    case Key::row:
    case Key::tng_row:
    case Key::tech:
        break;
    }
}

} // namespace

grid::Rules read_grid_rules(const Optional& rules) {
    grid::Rules result;
    Agreement agreement;
    for (const Setting& setting : read_settings(rules)) {
        apply(setting, agreement, result);
    }
    return result;
}

} // namespace starwright::sheet
