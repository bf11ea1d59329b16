#include "expstr/ssd/power.hpp"

#include "base/number.hpp"
#include "base/text.hpp"

namespace starwright::expstr {

std::int64_t Power::top_speed(Fraction move_cost) const {
    return std::min(warp * move_cost.denominator() / move_cost.numerator(), top_warp_speed);
}

std::vector<std::size_t> shields_in(std::string_view name) {
    std::vector<std::size_t> shields;
    for (const std::string& word : name_words(name)) {
        if (const std::int64_t figure = scan_digits(word).value_or(0); figure >= 1 && figure <= 6) {
            shields.push_back(static_cast<std::size_t>(figure - 1));
        }
    }
    return shields;
}

std::int64_t shield_boxes(const System& row, const Ssd& ssd) {
    const auto is_one = [](const System& other) { return other.is("Shield") && !other.is_total; };
    if (!is_one(row)) {
        return row.is("Shield") && std::ranges::none_of(ssd.systems, is_one) ? row.boxes : 0;
    }
    const bool may_be_several = std::ranges::count_if(row.name, is_digit) > 1;
    return row.boxes *
           (may_be_several ? std::max<std::int64_t>(std::ssize(shields_in(row.name)), 1) : 1);
}

Power power_of(const Ssd& ssd) {
    Power power{.warp = ssd.boxes(Role::hwarp), .impulse = ssd.boxes(Role::impulse)};
    for (const System& system : ssd.systems) {
        const std::int64_t boxes = system.role == Role::internal ? system.boxes : 0;
        power.warp += system.is("Warp") ? boxes : 0;
        power.reactors += system.is("APR") || system.is("AWR") ? boxes : 0;
        power.batteries += system.is("Battery") ? boxes : 0;
        power.shields += shield_boxes(system, ssd);
    }
    return power;
}

} // namespace starwright::expstr
