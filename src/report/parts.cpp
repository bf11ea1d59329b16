#include "report/grid_ship.hpp"

#include "base/phrase.hpp"
#include "grid/model/part_names.hpp"
#include "messages/part.hpp"

namespace starwright::report {
namespace {

using grid::Kind;

std::string purpose_of(const grid::Part& part) {
    switch (part.kind) {
    case Kind::bridge:
        return say(msg::part::about_bridge);
    case Kind::thruster:
        return say(msg::part::about_thruster, part.figures.thrust);
    case Kind::weapon:
        return say(msg::part::needs_line_of_fire);
    case Kind::ammo:
        return say(msg::part::about_ammo.for_count(part.figures.shots), part.figures.shots);
    case Kind::reactor:
    case Kind::battery:
        return {};
    case Kind::shield:
    case Kind::armor:
    case Kind::hull:
        break;
    }
    return say(msg::part::about_plain_part);
}

std::string regen_of(const grid::Part& part) {
    const std::int64_t regen = part.figures.regen;
    if (regen < 0) {
        return say(msg::part::takes_regen, -regen);
    }
    return regen > 0 || part.kind == Kind::reactor ? say(msg::part::gives_regen, regen) : "";
}

} // namespace

std::string explain_part(const grid::Part& part) {
    const grid::Part base = grid::Part::of(part.kind);
    const grid::Figures& figures = part.figures;
    return paragraph({
        purpose_of(part),
        regen_of(part),
        figures.energy > 0 || part.kind == Kind::battery
            ? say(msg::part::holds_energy, figures.energy)
            : "",
        part.needs_clear_line() && !base.needs_clear_line() ? say(msg::part::needs_line_of_fire)
                                                            : "",
        part.needs_matching_twin() && !base.needs_matching_twin() ? say(msg::part::needs_like_twin)
                                                                  : "",
        figures.hits > 1 ? say(msg::part::takes_hits, figures.hits) : "",
    });
}

std::string not_a_weapon(std::string_view typed, const grid::Compartment* found) {
    return paragraph({found == nullptr
                          ? say(msg::part::square_is_empty, typed)
                          : say(msg::part::square_holds, typed, grid::noun(found->part)),
                      say(msg::part::give_a_weapon)});
}

} // namespace starwright::report
