#include "words/play_sheet.hpp"

#include "base/join.hpp"
#include "words/sentence.hpp"

#include <vector>

namespace starwright::words {

std::string unnamed_vessel() {
    return say("Unnamed ship");
}

std::string play_subtitle(std::string_view empire, std::string_view ship_class,
                          std::string_view year, const expstr::Tech& tech, std::string_view base) {
    std::vector<std::string> items{
        std::string(empire), std::string(ship_class), year.empty() ? "" : say("Year {year}", year),
        say("Tech {tech}", tech.name), base.empty() ? "" : say("Based on {base}", base)};
    std::erase(items, "");
    return join(items, "  ·  ");
}

std::string ship_datum(std::string_view label, std::string_view value) {
    return say("{label}: {value}", label, value);
}

std::string shield_title(std::size_t number) {
    return say("Shield #{number}", number);
}

std::string group_title(expstr::Group group) {
    switch (group) {
    case expstr::Group::hull:
        return say("Hull");
    case expstr::Group::power:
        return say("Power");
    case expstr::Group::control:
        return say("Control");
    case expstr::Group::weapon:
        return say("Weapons");
    case expstr::Group::track:
        return say("Tracks");
    case expstr::Group::shield:
        return say("Shields");
    case expstr::Group::other:
    case expstr::Group::note:
        break;
    }
    return say("Other systems");
}

std::string speeds_title(expstr::Fraction cost, std::optional<std::int64_t> warp) {
    if (!warp) {
        return say("Warp energy for each speed, at Move Cost {cost}", cost.text());
    }
    return say_for(*warp,
                   "Warp energy for each speed, at Move Cost {cost} (grey: more than its {count} "
                   "warp box gives)",
                   "Warp energy for each speed, at Move Cost {cost} (grey: more than its {count} "
                   "warp boxes give)",
                   cost.text(), *warp);
}

std::string which_copy(std::int64_t number, std::int64_t count) {
    return say("Ship {number} of {count}", number, count);
}

std::string play_footer(std::int64_t strength, bool in_megaboxes) {
    return in_megaboxes ? say("Each box is a MegaBox. The fan chart's Explosion Strength is "
                              "{strength}, which is not the game's figure. Unofficial: made with "
                              "Starwright.",
                              strength)
                        : say("The fan chart's Explosion Strength is {strength}, which is not the "
                              "game's figure. Unofficial: made with Starwright.",
                              strength);
}

} // namespace starwright::words
