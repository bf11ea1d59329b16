#include "sheet/yard/play.hpp"

#include "base/join.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "expstr/arcs.hpp"
#include "expstr/typed_stat.hpp"
#include "words/play_sheet.hpp"
#include "words/ssd.hpp"
#include "words/stats.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

using expstr::Group;

/// A home-made system with firing arcs is a weapon.
Group group_of(const expstr::System& system) {
    const Group named =
        system.kind != nullptr && !system.home_made ? system.kind->group : Group::other;
    switch (system.role) {
    case expstr::Role::ignored:
        return named == Group::shield ? named : Group::note;
    case expstr::Role::impulse:
    case expstr::Role::hwarp:
        return Group::power;
    case expstr::Role::internal:
        if (system.home_made) {
            const bool is_like_weapon =
                system.kind != nullptr && system.kind->group == Group::weapon;
            return is_like_weapon || expstr::arcs_in(system.name).any() ? Group::weapon
                                                                        : Group::other;
        }
        return named < Group::track ? named : Group::other;
    default:
        return Group::track;
    }
}

/// Which of the six shields a row fills, from the numbers in its name: "Shield #1", "Shields 2 &
/// 6".
std::vector<std::size_t> facings_in(std::string_view name) {
    std::vector<std::size_t> facings;
    for (const std::string& word : name_words(name)) {
        if (const std::optional<std::int64_t> figure = scan_digits(word);
            figure >= 1 && figure <= 6) {
            facings.push_back(static_cast<std::size_t>(figure.value_or(1) - 1));
        }
    }
    return facings;
}

picture::BoxRow box_row(const Fitting& fitting, Group group) {
    picture::BoxRow row{fitting.system.name, fitting.system.boxes};
    row.values = name_words(fitting.text);
    if (group == Group::weapon) {
        row.arcs = expstr::arcs_in(row.name);
    }
    return row;
}

/// "10 2/3"
std::string mixed_number(std::int64_t times, expstr::Fraction cost) {
    const std::int64_t whole = times * cost.numerator() / cost.denominator();
    const std::int64_t rest = times * cost.numerator() % cost.denominator();
    if (rest == 0) {
        return cat(whole);
    }
    const std::string part = expstr::Fraction(rest, cost.denominator()).text();
    return whole == 0 ? part : cat(whole, " ", part);
}

void add_speeds(picture::PlaySheet& sheet, const Vessel& ship, expstr::Fraction cost,
                bool in_megaboxes) {
    constexpr std::int64_t top_warp_speed = 30;
    std::int64_t warp = 0;
    for (const Fitting& fitting : ship.fittings) {
        const expstr::System& system = fitting.system;
        const bool is_warp = system.role == expstr::Role::hwarp ||
                             (system.role == expstr::Role::internal && system.kind != nullptr &&
                              system.kind->name == "Warp");
        warp += is_warp && !in_megaboxes ? system.boxes : 0;
    }
    for (std::int64_t speed = 1; speed <= top_warp_speed; ++speed) {
        sheet.speeds.push_back(
            {cat(speed), mixed_number(speed, cost),
             warp == 0 || speed * cost.numerator() <= warp * cost.denominator()});
    }
    sheet.speeds_title = words::speeds_title(
        cost, sheet.speeds.back().within_warp ? std::nullopt : std::optional(warp));
}

} // namespace

picture::PlaySheet play_sheet_of(const Vessel& ship) {
    using picture::fill_of;
    const Figures& figures = ship.figures.value();
    const expstr::Stats stats = ship.stats();
    const bool in_megaboxes = figures.tech.chart == expstr::Chart::tng;
    picture::PlaySheet sheet;
    sheet.title = ship.name().empty() ? words::unnamed_vessel() : ship.name();
    sheet.subtitle =
        words::play_subtitle(ship.fields[Field::empire], ship.fields[Field::ship_class],
                             ship.fields[Field::year], figures.tech, ship.fields[Field::based_on]);
    for (const expstr::Stat stat : expstr::all_stats) {
        sheet.tiles.push_back(
            {cat(words::stat_name(stat)), stats.has(stat) ? expstr::stat_text(stats, stat) : "–"});
    }
    sheet.tiles.push_back({cat(label_of(Field::bpv)), ship.fields[Field::bpv]});
    for (std::size_t i = 0; i < sheet.shields.size(); ++i) {
        sheet.shields.at(i).name = words::shield_title(i + 1);
    }
    std::map<Group, std::vector<picture::BoxRow>> rows;
    std::vector<std::string> data;
    for (const Fitting& fitting : ship.fittings) {
        const expstr::System& system = fitting.system;
        const Group group = group_of(system);
        const auto facings =
            group == Group::shield ? facings_in(system.name) : std::vector<std::size_t>();
        for (const std::size_t facing : facings) {
            sheet.shields.at(facing).boxes += system.boxes;
        }
        if (group == Group::note) {
            data.push_back(words::ship_datum(system.name, fitting.text.empty() ? cat(system.boxes)
                                                                               : fitting.text));
        } else if (facings.empty() && system.boxes > 0) {
            rows[group].push_back(box_row(fitting, group));
        }
    }
    for (const auto& [group, fill] : {std::pair(Group::weapon, fill_of(grid::Kind::weapon)),
                                      std::pair(Group::power, fill_of(grid::Kind::reactor)),
                                      std::pair(Group::control, fill_of(grid::Kind::bridge)),
                                      std::pair(Group::hull, fill_of(grid::Kind::hull)),
                                      std::pair(Group::other, fill_of(grid::Kind::thruster)),
                                      std::pair(Group::track, fill_of(grid::Kind::battery)),
                                      std::pair(Group::shield, fill_of(grid::Kind::shield))}) {
        if (rows.contains(group)) {
            sheet.groups.push_back({words::group_title(group), fill, std::move(rows[group])});
        }
    }
    if (!ship.fields[Field::notes].empty()) {
        data.push_back(ship.fields[Field::notes]);
    }
    sheet.data = join(data, "  ·  ");
    if (stats.move_cost) {
        add_speeds(sheet, ship, *stats.move_cost, in_megaboxes);
    }
    sheet.warning = words::doubts(ship.ssd());
    sheet.footer = words::play_footer(figures.strength, in_megaboxes);
    return sheet;
}

} // namespace starwright::sheet
