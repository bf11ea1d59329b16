#include "sheet/ship_card.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/rules/chains.hpp"
#include "grid/rules/legality.hpp"
#include "sheet/ship_plan.hpp"
#include "words/card.hpp"
#include "words/findings.hpp"
#include "words/parts.hpp"
#include "words/phrase.hpp"
#include "words/verdict.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

void add_card_figures(picture::Card& card, const grid::Submission& submission,
                      const grid::Rules& rules, const InPlay& in_play) {
    using grid::Stat;
    const grid::Stats stats = grid::stats_of(submission.ship, rules);
    const auto figure = [&](Stat stat, std::optional<std::int64_t> part = {},
                            std::optional<std::int64_t> whole = {}) -> picture::Figure {
        const std::string label(grid::stat_name(stat));
        const std::optional<std::int64_t> value = grid::stat_value(stat, stats);
        if (!value || !submission.unreadable.empty()) {
            return {label, std::string(words::card::no_figure)};
        }
        return {label, part || whole ? words::out_of(part.value_or(*value), whole.value_or(*value))
                                     : cat(*value)};
    };
    card.headline = {figure(Stat::movement), figure(Stat::regen),
                     figure(Stat::energy, in_play.energy_left)};
    card.details = {figure(Stat::thrust), figure(Stat::drag),
                    figure(Stat::compartments, {}, rules.max), figure(Stat::width)};
    if (stats.out_of_action) {
        card.verdict = words::card::out_of_action;
        card.tone = picture::Tone::error;
    }
}

picture::Section weapons_section(const grid::Ship& ship, const InPlay& in_play) {
    picture::Section section{std::string(words::card::weapons), {}};
    for (const Broadside& side : broadsides(ship, in_play)) {
        section.lines.push_back(
            {words::side_name(side.facing),
             words::weapons_and_shots(side.weapons, side.shots, side.shots_as_built)});
    }
    if (section.lines.empty()) {
        section.lines.push_back({"", std::string(words::card::no_weapons)});
    }
    return section;
}

picture::Section damage_section(const picture::Plan& plan) {
    picture::Section section{std::string(words::card::damage), {}};
    for (const auto& [condition, label] :
         {std::pair(picture::Condition::wreck, words::card::wrecked),
          std::pair(picture::Condition::cut_off, words::card::cut_off)}) {
        std::vector<std::string> squares;
        for (const picture::Tile& tile : plan.tiles) {
            if (tile.condition == condition) {
                squares.push_back(tile.square.name());
            }
        }
        if (!squares.empty()) {
            section.lines.push_back({std::string(label), words::listed(squares)});
        }
    }
    return section;
}

picture::Section findings_section(const std::vector<grid::Finding>& findings,
                                  const grid::Submission& submission, const grid::Rules& rules) {
    constexpr std::ptrdiff_t most = 5;
    picture::Section section{std::string(words::card::findings), {}};
    for (const grid::Finding& finding : findings) {
        if (std::ssize(section.lines) == most) {
            section.lines.push_back({"", words::more_findings(std::ssize(findings) - most)});
            break;
        }
        section.lines.push_back(
            {words::capitalised(std::string(grid::severity_name(finding.severity))),
             words::message(finding, submission, rules), tone_of(finding.severity)});
    }
    return section;
}

picture::Section rules_section(const grid::Rules& rules) {
    picture::Section section{std::string(words::card::house_rules), {}};
    if (const std::string changed = words::changed_settings(rules); !changed.empty()) {
        section.lines.push_back({"", changed});
    }
    return section;
}

std::vector<picture::Key> card_legend(const grid::Ship& ship, const grid::Rules& rules,
                                      const picture::Plan& plan) {
    std::vector<picture::Key> keys;
    const bool badged =
        std::ranges::any_of(plan.tiles, [](const picture::Tile& t) { return !t.badge.empty(); });
    for (const grid::Part& part : rules.parts.all()) {
        const auto count = std::ranges::count(ship.compartments(), part, &grid::Compartment::part);
        if (count == 0) {
            continue;
        }
        picture::Tile tile{{}, part.kind, part.is_built_in() ? "" : part.code};
        tile.facing = part.kind == grid::Kind::thruster ? grid::Facing::south : grid::Facing::north;
        const bool explains_badge = badged && part.is_built_in() && part.kind == grid::Kind::weapon;
        keys.push_back(
            {tile, words::times(words::title(part), count),
             explains_badge ? std::string(words::card::shots_key) : words::part_figures(part)});
    }
    if (!plan.wings.empty()) {
        keys.push_back({std::nullopt, std::string(words::card::wing)});
    }
    for (const auto& [condition, name] :
         {std::pair(picture::Condition::wreck, words::card::wrecked),
          std::pair(picture::Condition::cut_off, words::card::cut_off)}) {
        const auto found = std::ranges::find(plan.tiles, condition, &picture::Tile::condition);
        if (found != plan.tiles.end()) {
            keys.push_back({*found, std::string(name)});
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

picture::Card card_of(const grid::Submission& submission, const grid::Rules& rules,
                      const InPlay& in_play) {
    const std::vector<grid::Finding> findings = grid::inspect(submission, rules);
    const std::string_view name = trim(submission.name);
    picture::Card card{std::string(name.empty() ? words::card::unnamed : name),
                       plan_of(submission, findings, in_play)};
    card.verdict = words::short_verdict(findings);
    card.tone = findings.empty() ? picture::Tone::good : tone_of(findings.front().severity);
    add_card_figures(card, submission, rules, in_play);
    if (submission.unreadable.empty()) {
        card.sections.push_back(weapons_section(submission.ship, in_play));
    }
    card.sections.push_back(damage_section(card.plan));
    card.sections.push_back(findings_section(findings, submission, rules));
    card.sections.push_back(rules_section(rules));
    std::erase_if(card.sections, [](const picture::Section& s) { return s.lines.empty(); });
    card.legend = card_legend(submission.ship, rules, card.plan);
    card.footer = words::card::footer;
    return card;
}

} // namespace starwright::sheet
