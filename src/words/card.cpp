#include "words/card.hpp"

#include "base/join.hpp"
#include "grid/rules/legality.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"

namespace starwright::words {

std::string short_verdict(const std::vector<grid::Finding>& findings) {
    const int errors = grid::count_errors(findings);
    const std::int64_t warnings = std::ssize(findings) - errors;
    if (errors == 0) {
        return warnings == 0 ? say("Legal")
                             : say("Legal, with {warnings}", counted(warnings, "warning"));
    }
    return warnings == 0 ? say("Not legal, with {errors}", counted(errors, "error"))
                         : say("Not legal, with {errors} and {warnings}", counted(errors, "error"),
                               counted(warnings, "warning"));
}

std::string out_of(std::int64_t figure, std::int64_t whole) {
    return say("{figure} of {whole}", figure, whole);
}

std::string side_name(std::optional<grid::Facing> side) {
    return side ? capitalised(std::string(grid::facing_name(*side))) : say("No facing");
}

std::string weapons_and_shots(std::int64_t weapons, std::int64_t shots,
                              std::optional<std::int64_t> full) {
    if (full && *full != shots) {
        return say("{weapons}, {left} of {shots} left", counted(weapons, "weapon"), shots,
                   counted(*full, "shot"));
    }
    return shots == 0
               ? say("{weapons}, no ammo", counted(weapons, "weapon"))
               : say("{weapons}, {shots}", counted(weapons, "weapon"), counted(shots, "shot"));
}

std::string part_title(const grid::Part& part) {
    return part.is_built_in() ? std::string(grid::built_in(part.kind).name) : part.code;
}

std::string part_figures(const grid::Part& part) {
    return part.is_built_in() ? "" : std::string(grid::built_in(part.kind).noun);
}

std::string times(std::string_view name, std::int64_t count) {
    return say("{name} × {count}", name, count);
}

std::string more_findings(std::int64_t count) {
    return say_for(count, "There is {count} more.", "There are {count} more.", count);
}

std::string changed_settings(const grid::Rules& rules) {
    const grid::Rules usual;
    std::vector<std::string> changed;
    const auto note = [&](bool differs, std::string_view setting, const auto& value) {
        if (differs) {
            changed.push_back(say("{setting} = {value}", setting, value));
        }
    };
    note(rules.min.has_value(), "min", rules.min.value_or(0));
    note(rules.max.has_value(), "max", rules.max.value_or(0));
    note(rules.counts_width(), "width", "count");
    note(rules.wrecks != usual.wrecks, "wrecks", "gone");
    note(rules.detached != usual.detached, "detached",
         rules.detached == grid::Detached::error ? "error" : "allow");
    note(rules.thrust != usual.thrust, "thrust", rules.thrust);
    note(rules.energy != usual.energy, "energy", rules.energy);
    note(rules.ammo != usual.ammo, "ammo", rules.ammo);
    note(rules.cap != usual.cap, "cap", rules.cap);
    return join(changed, ", ");
}

} // namespace starwright::words
