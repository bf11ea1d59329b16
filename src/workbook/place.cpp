#include "workbook/place.hpp"

#include "base/message.hpp"
#include "workbook/mend/tab.hpp"
#include "workbook/upgrade/upgrade.hpp"

#include <set>

namespace starwright::workbook {
namespace {

constexpr std::array shipyard_lists{names::shipyard, names::roster_ships, names::fleet,
                                    names::compared};

bool is_game_table(Host& host) {
    return host.named(names::posts) && host.named(names::log_place) &&
           std::ranges::any_of(
               std::array{names::posts, names::log, names::log_place, names::house_rules},
               [&host](std::string_view name) { return is_in_front(host, name); });
}

/// For a sheet of the player's own that has both a grid and a list of ships.
bool is_on_the_list(Host& host) {
    return std::ranges::any_of(host.visible_selection(), [&host](Area block) {
        return std::ranges::any_of(
            std::array{names::bin_names, names::bin_ships}, [&](std::string_view name) {
                return is_in_front(host, name) && !host.named(name).value().overlap(block).empty();
            });
    });
}

Tab tab_in_front(Host& host) {
    const auto in_front = [&host](std::string_view name) { return is_in_front(host, name); };
    if (has_first_layout(host) && is_tab_of_first_layout(host, host.active_sheet())) {
        return Tab::outdated;
    }
    if (in_front(names::ship) && in_front(names::bin_ships) && is_on_the_list(host)) {
        return Tab::bin;
    }
    for (const auto& [name, tab] : {std::pair(names::ship, Tab::grid),
                                    {names::bin_ships, Tab::bin},
                                    {names::systems, Tab::ssd}}) {
        if (in_front(name)) {
            return tab;
        }
    }
    if (is_game_table(host)) {
        return Tab::game_table;
    }
    if (in_front(names::roster_results) && in_front(names::roster_rows)) {
        return Tab::roster;
    }
    const bool is_ours = holds_a_plan(host, host.active_sheet());
    if (host.named(names::shipyard) && (is_ours || std::ranges::any_of(shipyard_lists, in_front))) {
        return Tab::shipyard;
    }
    if (!is_ours) {
        return Tab::own;
    }
    if (in_front(names::design)) {
        return Tab::design;
    }
    return std::ranges::any_of(ship_choosers, in_front) ? Tab::ship_view : Tab::other;
}

/// All that is typed in some lines of a list. A row of the Bin lies in several ranges.
std::vector<Table> cells_of_lines(Host& host, std::string_view name, Area lines) {
    std::vector<Table> cells{host.read(lines)};
    for (const std::string_view more : {names::bin_names, names::roster_counts}) {
        if (const std::optional<Area> typed =
                name == names::bin_ships ? host.named(more) : std::nullopt) {
            cells.push_back(
                host.read({lines.sheet, lines.top, typed->left, lines.height, typed->width}));
        }
    }
    return cells;
}

std::vector<int> selected_in(Host& host, std::string_view name) {
    const Area list = host.named(name).value();
    const bool across = name == names::shipyard || name == names::compared;
    std::set<int> found;
    for (const Area block : host.visible_selection()) {
        const Area lines =
            list.overlap(across ? Area{list.sheet, list.top, block.left, list.height, block.width}
                                : Area{list.sheet, block.top, list.left, block.height, list.width});
        if (lines.empty()) {
            continue;
        }
        for (const Table& table : cells_of_lines(host, name, lines)) {
            for (const auto& [row, column, cell] : table.entries()) {
                if (!is_blank(cell)) {
                    found.insert(across ? lines.left + column - list.left
                                        : lines.top + row - list.top);
                }
            }
        }
    }
    if (name == names::shipyard) { // Its first column holds the labels.
        found.erase(0);
    }
    return {found.begin(), found.end()};
}

} // namespace

bool is_in_front(Host& host, std::string_view name) {
    const std::optional<Area> area = host.named(name);
    return area && area->sheet == host.active_sheet();
}

Place locate(Host& host) {
    Place place{tab_in_front(host)};
    try {
        place.selection = host.selection();
    } catch (const Fault&) { // NOLINT(bugprone-empty-catch): several blocks, or a chart.
    }
    if (place.selection) {
        place.formula = host.formula(place.selection->part(0, 0));
    }
    if (place.tab == Tab::bin || place.tab == Tab::roster) {
        place.list = place.tab == Tab::bin ? names::bin_ships : names::roster_rows;
    } else if (place.tab == Tab::shipyard) {
        const auto* list = std::ranges::find_if(
            shipyard_lists, [&](std::string_view name) { return is_in_front(host, name); });
        place.list = list == shipyard_lists.end() ? "" : *list;
    }
    if (!place.list.empty()) {
        place.ships = selected_in(host, place.list);
    }
    return place;
}

} // namespace starwright::workbook
