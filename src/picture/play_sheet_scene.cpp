#include "picture/play_sheet_scene.hpp"

#include "base/join.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "expstr/chart/typed_stat.hpp"
#include "expstr/ssd/arcs.hpp"
#include "expstr/ssd/groups.hpp"
#include "grid/model/square.hpp"
#include "messages/estimate.hpp"
#include "messages/play_sheet.hpp"
#include "messages/rules.hpp"
#include "report/ssd_ship.hpp"

namespace starwright::picture {
namespace {

std::string play_subtitle(std::string_view empire, std::string_view ship_class,
                          std::string_view year, const expstr::Tech& tech, std::string_view base) {
    std::vector<std::string> items{std::string(empire), std::string(ship_class),
                                   year.empty() ? "" : say(msg::play_sheet::year, year),
                                   say(msg::play_sheet::tech, tech.name),
                                   base.empty() ? "" : say(msg::play_sheet::based_on, base)};
    std::erase(items, "");
    return join(items, "  ·  ");
}

std::string group_title(expstr::Group group) {
    switch (group) {
    case expstr::Group::hull:
        return say(msg::play_sheet::hull);
    case expstr::Group::power:
        return say(msg::play_sheet::power);
    case expstr::Group::control:
        return say(msg::play_sheet::control);
    case expstr::Group::weapon:
        return say(msg::play_sheet::weapons);
    case expstr::Group::track:
        return say(msg::play_sheet::tracks);
    case expstr::Group::shield:
        return say(msg::play_sheet::shields);
    case expstr::Group::note:
        return say(msg::play_sheet::stores);
    case expstr::Group::other:
        break;
    }
    return say(msg::play_sheet::other_systems);
}

std::string speeds_title(expstr::Fraction cost, std::optional<std::int64_t> warp) {
    if (!warp) {
        return say(msg::play_sheet::speeds, cost.text());
    }
    return say(msg::play_sheet::speeds_past_warp.for_count(*warp), cost.text(), *warp);
}

using expstr::Group;

/// Phasers are numbered through the ship, and other weapons are lettered.
void label_weapons(std::vector<BoxRow>& rows, const std::vector<bool>& are_phasers) {
    constexpr std::int64_t most_labelled = 200;
    std::array<int, 2> counts{};
    for (std::size_t at = 0; at < rows.size(); ++at) {
        int& count = counts.at(are_phasers[at] ? 1 : 0);
        while (std::ssize(rows[at].values) < std::min(rows[at].boxes, most_labelled)) {
            ++count;
            rows[at].values.push_back(are_phasers[at] ? cat(count) : grid::column_name(count));
        }
    }
}

/// A row for what each launcher or bay holds. Many share one row.
void add_stores(std::vector<BoxRow>& stores, const expstr::Ssd& ssd, const expstr::System& system,
                const BoxRow& launchers) {
    constexpr std::int64_t most_rows = 6;
    const bool is_typed = std::ranges::any_of(ssd.systems, [&](const expstr::System& other) {
        return other.kind == system.kind && other.doubt == expstr::Doubt::ammunition;
    });
    for (const auto& [kind, each] :
         {std::pair("Drone", 4), {"ADD", 6}, {"Probe", 5}, {"Shuttle", 6}}) {
        if (is_typed || !system.is(kind)) {
            continue;
        }
        const Message<1> holds =
            system.is("Shuttle") ? msg::play_sheet::hits_of : msg::play_sheet::rounds_of;
        if (system.boxes > most_rows) {
            stores.push_back(system.is("Shuttle")
                                 ? BoxRow{say(msg::play_sheet::launched), system.boxes}
                                 : BoxRow{say(holds, kind), system.boxes * each});
            continue;
        }
        for (std::size_t at = 0; at < static_cast<std::size_t>(system.boxes); ++at) {
            stores.push_back(
                {say(holds, cat(kind, " ",
                                at < launchers.values.size() ? launchers.values[at] : cat(at + 1))),
                 each});
        }
    }
}

/// "5+1/2": in so small a box, a space would be lost, and it would read as 51/2.
std::string mixed_number(std::int64_t times, expstr::Fraction cost) {
    const std::int64_t whole = times * cost.numerator() / cost.denominator();
    const std::int64_t rest = times * cost.numerator() % cost.denominator();
    if (rest == 0) {
        return cat(whole);
    }
    const std::string part = expstr::Fraction(rest, cost.denominator()).text();
    return whole == 0 ? part : cat(whole, "+", part);
}

void add_speeds(PlaySheet& sheet, const yard::Ship& ship, expstr::Fraction cost) {
    const std::int64_t warp = ship.figures->power.warp;
    const std::int64_t top =
        warp == 0 ? expstr::top_warp_speed : ship.top_speed().value_or(expstr::top_warp_speed);
    for (std::int64_t speed = 1; speed <= expstr::top_warp_speed; ++speed) {
        sheet.speeds.push_back({cat(speed), mixed_number(speed, cost), speed <= top});
    }
    sheet.speeds_title =
        speeds_title(cost, sheet.speeds.back().within_warp ? std::nullopt : std::optional(warp));
}

using RowsByGroup = std::map<Group, std::vector<BoxRow>>;

/// Crew and stores come under `Group::note`. What has no boxes to tick goes to `data`.
RowsByGroup rows_of(const yard::Ship& ship, PlaySheet& sheet, std::vector<std::string>& data) {
    RowsByGroup rows;
    std::vector<bool> are_phasers;
    std::vector<std::tuple<const expstr::System*, Group, std::size_t>> placed;
    for (const auto& [row, system, text] : ship.systems) {
        const Group group = expstr::group_of(system);
        const bool is_a_shield = group == Group::shield && !system.is_total;
        const auto shields =
            is_a_shield ? expstr::shields_in(system.name) : std::vector<std::size_t>();
        for (const std::size_t shield : shields) {
            sheet.shields.at(shield).boxes += system.boxes;
        }
        const bool is_ticked = group != Group::note || system.doubt == expstr::Doubt::ammunition ||
                               (system.is_plainly_no_box() && !system.is_total &&
                                !name_key(system.name).starts_with("min"));
        if (!is_ticked || (group == Group::note && system.boxes == 0)) {
            data.push_back(say(msg::play_sheet::ship_datum, system.name,
                               text.empty() ? cat(system.boxes) : text));
        } else if (shields.empty() && system.boxes > 0) {
            placed.emplace_back(&system, group, rows[group].size());
            rows[group].push_back({system.name, system.boxes, name_words(text)});
            if (group == Group::weapon) {
                rows[group].back().arcs = expstr::arcs_in(system.name);
                are_phasers.push_back(system.is("Phaser"));
            }
        }
    }
    label_weapons(rows[Group::weapon], are_phasers);
    const expstr::Ssd ssd = ship.ssd();
    for (const auto& [system, group, index] : placed) {
        if (group != Group::note && ship.figures->tech.chart != expstr::Chart::tng) {
            add_stores(rows[Group::note], ssd, *system, rows[group][index]);
        }
    }
    return rows;
}

} // namespace

PlaySheet play_sheet_of(const yard::Ship& ship) {
    const yard::Figures& figures = ship.figures.value();
    const expstr::Stats stats = ship.stats();
    const bool in_megaboxes = figures.tech.chart == expstr::Chart::tng;
    PlaySheet sheet;
    sheet.title = ship.name().empty() ? say(msg::play_sheet::unnamed_ship) : ship.name();
    sheet.subtitle = play_subtitle(
        ship.fields[yard::Field::empire], ship.fields[yard::Field::ship_class],
        ship.fields[yard::Field::year], figures.tech, ship.fields[yard::Field::based_on]);
    for (const expstr::Stat stat : expstr::all_stats) {
        sheet.tiles.push_back(
            {cat(expstr::stat_name(stat)), stats.has(stat) ? expstr::stat_text(stats, stat) : "–"});
    }
    sheet.tiles.push_back(
        ship.points_are_estimated
            ? StatTile{say(msg::estimate::estimate_label), number_text(*ship.points)}
            : StatTile{cat(yard::label_of(yard::Field::bpv)), ship.fields[yard::Field::bpv]});
    for (std::size_t i = 0; i < sheet.shields.size(); ++i) {
        sheet.shields.at(i).name = say(msg::play_sheet::shield_title, i + 1);
    }
    std::vector<std::string> data;
    RowsByGroup rows = rows_of(ship, sheet, data);
    using grid::Kind;
    for (const auto& [group, colour, is_on_the_right] :
         {std::tuple(Group::weapon, Kind::weapon, false),
          {Group::power, Kind::reactor, false},
          {Group::control, Kind::bridge, false},
          {Group::track, Kind::battery, false},
          {Group::hull, Kind::hull, true},
          {Group::other, Kind::thruster, true},
          {Group::note, Kind::ammo, true},
          {Group::shield, Kind::shield, true}}) {
        if (!rows[group].empty()) {
            sheet.groups.push_back(
                {group_title(group), fill_of(colour), std::move(rows[group]), is_on_the_right});
        }
    }
    sheet.power = report::power_text(ship);
    for (const Message<0> line :
         {msg::play_sheet::turn, msg::play_sheet::to_spend, msg::play_sheet::on_movement,
          msg::play_sheet::weapons, msg::play_sheet::shields, msg::play_sheet::on_the_rest}) {
        sheet.allocation.push_back(say(line));
    }
    if (!ship.fields[yard::Field::notes].empty()) {
        data.push_back(ship.fields[yard::Field::notes]);
    }
    if (!ship.rules_title.empty()) {
        data.push_back(say(msg::rules::in_force, ship.rules_title));
    }
    sheet.data = join(data, "  ·  ");
    if (stats.move_cost && *stats.move_cost != expstr::Fraction(1, 1)) {
        add_speeds(sheet, ship, *stats.move_cost);
    }
    sheet.warning = report::doubts(ship.ssd());
    sheet.footer = in_megaboxes ? say(msg::play_sheet::footer_in_megaboxes, figures.strength)
                                : say(msg::play_sheet::footer, figures.strength);
    return sheet;
}

} // namespace starwright::picture
