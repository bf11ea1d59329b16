#include "words/card.hpp"

#include "base/join.hpp"
#include "words/parts.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"

namespace starwright::words {

std::string out_of(std::int64_t figure, std::int64_t whole) {
    return say("{figure} of {whole}", figure, whole);
}

std::string side_name(std::optional<grid::Facing> side) {
    return side ? capitalised(std::string(grid::facing_name(*side))) : say("No facing");
}

std::string arrow_and_count(std::optional<grid::Facing> side, std::int64_t count) {
    constexpr std::array<std::string_view, grid::facings.size()> arrows{"▲", "►", "▼", "◄"};
    return cat(side ? arrows.at(static_cast<std::size_t>(*side)) : "?", count);
}

std::string weapons_and_shots(std::int64_t weapons, std::int64_t shots, std::int64_t as_built) {
    if (shots != as_built) {
        return say("{weapons}, {left} of {shots} left", counted(weapons, "weapon"), shots,
                   counted(as_built, "shot"));
    }
    return shots == 0
               ? counted(weapons, "weapon")
               : say("{weapons}, {shots}", counted(weapons, "weapon"), counted(shots, "shot"));
}

std::string part_figures(const grid::Part& part) {
    if (part.is_built_in()) {
        return "";
    }
    const grid::Figures& figures = part.figures;
    std::vector<std::string> facts{
        part.name.empty() ? "" : noun(grid::Part::of(part.kind)),
        figures.thrust == 0 ? "" : say("{figure} Thrust", figures.thrust),
        figures.regen == 0 ? "" : say("{figure} Regen", figures.regen),
        figures.energy == 0 ? "" : say("{figure} Energy", figures.energy),
        figures.shots == 0 ? "" : counted(figures.shots, "shot"),
        figures.hits == 1 ? "" : counted(figures.hits, "hit")};
    std::erase(facts, "");
    return join(facts, ", ");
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
    const auto note_figure = [&](grid::Kind kind, std::int64_t grid::Figures::*figure,
                                 std::string_view name) {
        const std::int64_t value = rules.parts.of(kind).figures.*figure;
        note(value != grid::built_in(kind).figures.*figure, name, value);
    };
    note_figure(grid::Kind::thruster, &grid::Figures::thrust, "thrust");
    note_figure(grid::Kind::battery, &grid::Figures::energy, "energy");
    note_figure(grid::Kind::ammo, &grid::Figures::shots, "ammo");
    note(rules.cap != usual.cap, "cap", rules.cap);
    for (const auto& [width, penalty] : rules.own_penalties) {
        note(true, cat("penalty ", width), penalty);
    }
    for (const grid::BuiltIn& part : grid::built_ins) {
        note_figure(part.kind, &grid::Figures::hits, cat("hits ", part.code));
    }
    return join(changed, ", ");
}

} // namespace starwright::words
