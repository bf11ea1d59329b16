#include "picture/card_scene.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "grid/model/chains.hpp"
#include "grid/model/part_names.hpp"
#include "grid/rules/legality.hpp"
#include "messages/card.hpp"
#include "messages/count.hpp"
#include "report/grid_ship.hpp"

#include <algorithm>

namespace starwright::picture {
namespace {

std::string side_name(std::optional<grid::Facing> side) {
    return side ? capitalised(std::string(grid::facing_name(*side))) : say(msg::card::no_facing);
}

std::string weapons_and_shots(std::int64_t weapons, std::int64_t shots, std::int64_t as_built) {
    if (shots != as_built) {
        return say(msg::card::weapons_and_shots_left, counted(weapons, msg::count::weapons), shots,
                   counted(as_built, msg::count::shots));
    }
    return shots == 0 ? counted(weapons, msg::count::weapons)
                      : say(msg::card::weapons_and_shots, counted(weapons, msg::count::weapons),
                            counted(shots, msg::count::shots));
}

std::string part_figures(const grid::Part& part) {
    if (part.is_built_in()) {
        return "";
    }
    const grid::Figures& figures = part.figures;
    std::vector<std::string> facts{
        part.name.empty() ? "" : grid::noun(grid::Part::of(part.kind)),
        figures.thrust == 0 ? "" : say(msg::card::thrust, figures.thrust),
        figures.regen == 0 ? "" : say(msg::card::regen, figures.regen),
        figures.energy == 0 ? "" : say(msg::card::energy, figures.energy),
        figures.shots == 0 ? "" : counted(figures.shots, msg::count::shots),
        figures.hits == 1 ? "" : counted(figures.hits, msg::count::hits)};
    std::erase(facts, "");
    return join(facts, ", ");
}

std::string changed_settings(const grid::Rules& rules) {
    const grid::Rules usual;
    std::vector<std::string> changed;
    const auto note = [&](bool differs, std::string_view setting, const auto& value) {
        if (differs) {
            changed.push_back(say(msg::card::setting, setting, value));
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

void add_card_figures(Card& card, const grid::Submission& submission, const grid::Rules& rules,
                      const InPlay& in_play) {
    using grid::Stat;
    const grid::Stats stats = grid::stats_of(submission.ship, rules);
    const auto figure = [&](Stat stat, std::optional<std::int64_t> part = {},
                            std::optional<std::int64_t> whole = {}) -> Figure {
        const std::string label(grid::stat_name(stat));
        const std::optional<std::int64_t> value = grid::stat_value(stat, stats);
        if (!value || !submission.unreadable.empty()) {
            return {label, say(msg::card::no_figure)};
        }
        return {label, part || whole
                           ? say(msg::card::out_of, part.value_or(*value), whole.value_or(*value))
                           : cat(*value)};
    };
    card.headline = {figure(Stat::movement), figure(Stat::regen),
                     figure(Stat::energy, in_play.energy_left)};
    card.details = {figure(Stat::thrust), figure(Stat::drag),
                    figure(Stat::compartments, {}, rules.max), figure(Stat::width)};
    if (stats.out_of_action) {
        card.verdict = say(msg::card::out_of_action);
        card.tone = Tone::error;
    }
}

Section weapons_section(const grid::Ship& ship, const InPlay& in_play) {
    Section section{say(msg::card::weapons), {}};
    for (const Broadside& side : broadsides(ship, in_play)) {
        section.lines.push_back({side_name(side.facing),
                                 weapons_and_shots(side.weapons, side.shots, side.shots_as_built)});
    }
    if (section.lines.empty()) {
        section.lines.push_back({"", say(msg::card::no_weapons)});
    }
    return section;
}

Section damage_section(const DeckPlan& plan) {
    Section section{say(msg::card::damage), {}};
    for (const auto& [condition, label] : {std::pair(Condition::wreck, msg::card::wrecked),
                                           std::pair(Condition::cut_off, msg::card::cut_off)}) {
        std::vector<std::string> squares;
        for (const Tile& tile : plan.tiles) {
            if (tile.condition == condition) {
                squares.push_back(tile.square.name());
            }
        }
        if (!squares.empty()) {
            section.lines.push_back({say(label), listed(squares)});
        }
    }
    return section;
}

Section findings_section(const std::vector<grid::Finding>& findings,
                         const grid::Submission& submission, const grid::Rules& rules) {
    constexpr std::ptrdiff_t most = 5;
    Section section{say(msg::card::findings), {}};
    for (const grid::Finding& finding : findings) {
        if (std::ssize(section.lines) == most) {
            section.lines.push_back(
                {"", say(msg::card::more_findings.for_count(std::ssize(findings) - most),
                         std::ssize(findings) - most)});
            break;
        }
        section.lines.push_back({capitalised(std::string(grid::severity_name(finding.severity))),
                                 report::message(finding, submission, rules),
                                 tone_of(finding.severity)});
    }
    return section;
}

Section rules_section(const grid::Rules& rules) {
    Section section{say(msg::card::house_rules), {}};
    if (!rules.title.empty()) {
        section.lines.push_back({"", rules.title});
    }
    if (const std::string changed = changed_settings(rules); !changed.empty()) {
        section.lines.push_back({"", changed});
    }
    return section;
}

std::vector<Key> card_legend(const grid::Ship& ship, const grid::Rules& rules,
                             const DeckPlan& plan) {
    std::vector<Key> keys;
    const bool badged =
        std::ranges::any_of(plan.tiles, [](const Tile& t) { return !t.badge.empty(); });
    for (const grid::Part& part : rules.parts.all()) {
        const auto count = std::ranges::count(ship.compartments(), part, &grid::Compartment::part);
        if (count == 0) {
            continue;
        }
        Tile tile{{}, part.kind, part.is_built_in() ? "" : part.code};
        tile.facing = part.kind == grid::Kind::thruster ? grid::Facing::south : grid::Facing::north;
        const bool explains_badge = badged && part.is_built_in() && part.kind == grid::Kind::weapon;
        keys.push_back({tile, say(msg::card::times, grid::title(part), count),
                        explains_badge ? say(msg::card::shots_key) : part_figures(part)});
    }
    if (!plan.wings.empty()) {
        keys.push_back({std::nullopt, say(msg::card::wing)});
    }
    for (const auto& [condition, name] : {std::pair(Condition::wreck, msg::card::wrecked),
                                          std::pair(Condition::cut_off, msg::card::cut_off)}) {
        const auto found = std::ranges::find(plan.tiles, condition, &Tile::condition);
        if (found != plan.tiles.end()) {
            keys.push_back({*found, say(name)});
        }
    }
    return keys;
}

} // namespace

std::vector<Broadside> broadsides(const grid::Ship& ship, const InPlay& in_play) {
    const grid::Ship built = ship.as_built();
    std::vector<Broadside> sides{{grid::Facing::north},
                                 {grid::Facing::east},
                                 {grid::Facing::south},
                                 {grid::Facing::west},
                                 {std::nullopt}};
    for (const grid::Compartment& weapon : ship.compartments()) {
        if (weapon.is(grid::Kind::weapon) && !weapon.destroyed) {
            Broadside& side = *std::ranges::find(sides, weapon.facing(), &Broadside::facing);
            ++side.weapons;
            side.shots_as_built += grid::shots_of(built, *built.at(weapon.square));
            side.shots += shots_in_play(ship, weapon, in_play);
        }
    }
    std::erase_if(sides, [](const Broadside& side) { return side.weapons == 0; });
    return sides;
}

Card card_of(const grid::Submission& submission, const grid::Rules& rules, const InPlay& in_play) {
    const std::vector<grid::Finding> findings = grid::inspect(submission, rules);
    const std::string_view name = trim(submission.name);
    Card card{name.empty() ? say(msg::card::unnamed) : std::string(name),
              plan_of(submission, findings, in_play)};
    card.verdict = report::short_verdict(findings);
    card.tone = findings.empty() ? Tone::good : tone_of(findings.front().severity);
    add_card_figures(card, submission, rules, in_play);
    if (submission.unreadable.empty()) {
        card.sections.push_back(weapons_section(submission.ship, in_play));
    }
    card.sections.push_back(damage_section(card.plan));
    card.sections.push_back(findings_section(findings, submission, rules));
    card.sections.push_back(rules_section(rules));
    std::erase_if(card.sections, [](const Section& s) { return s.lines.empty(); });
    card.legend = card_legend(submission.ship, rules, card.plan);
    card.footer = say(msg::card::footer);
    return card;
}

} // namespace starwright::picture
