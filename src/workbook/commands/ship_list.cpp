// The commands for any list of ships.

#include "workbook/commands/ship_list.hpp"

#include "base/phrase.hpp"
#include "base/text.hpp"
#include "input/ship_names.hpp"
#include "messages/command.hpp"
#include "messages/receipt.hpp"
#include "workbook/commands/bin_list.hpp"
#include "workbook/commands/families.hpp"
#include "workbook/roster/roster.hpp"
#include "workbook/yard/tidy.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <memory>

namespace starwright::workbook {
namespace {

std::unique_ptr<ShipList> list_at(const Invocation& call) {
    if (call.place.tab == Tab::shipyard) {
        return yard_list(call.host);
    }
    return call.place.tab == Tab::roster ? fleet_list(call.host) : std::make_unique<Bin>(call.host);
}

std::string duplicate_ships(const Invocation& call) {
    const std::unique_ptr<ShipList> list = list_at(call);
    const auto is_taken = [&list](std::string_view name) {
        return !list->rows_named(name).empty();
    };
    std::vector<std::string> copies;
    for (const std::size_t ship : list->selected(call.host, call.place)) {
        copies.push_back(input::free_name(list->name_of(ship), is_taken));
        call.host.select(list->name_cell(list->duplicate(ship, copies.back())));
    }
    return say(msg::receipt::duplicated, ships_called(copies));
}

std::string rename_ship(const Invocation& call) {
    const std::unique_ptr<ShipList> list = list_at(call);
    const std::vector<std::size_t> ships = list->selected(call.host, call.place);
    if (ships.size() > 1) {
        throw Fault(msg::command::choose_one_ship);
    }
    const std::string name = name_for(call, *list, list->name_of(ships.front()), ships.front());
    list->rename(ships.front(), name);
    return say(msg::receipt::renamed, name);
}

std::string delete_ships(const Invocation& call) {
    const std::unique_ptr<ShipList> list = list_at(call);
    std::vector<std::string> gone;
    for (const std::size_t ship : list->selected(call.host, call.place)) {
        gone.push_back(list->name_of(ship));
        list->remove(ship);
    }
    return paragraph({say(msg::receipt::deleted, ships_called(gone)), list->side_effects()});
}

} // namespace

std::vector<std::size_t> ShipList::selected(Host& host, const Place& place) const {
    if (std::ranges::any_of(host.visible_selection(),
                            [](Area block) { return block.bottom() + 1 >= rows_in_any_calc; })) {
        throw Fault(msg::command::whole_columns);
    }
    return selected_rows(place);
}

std::string name_for(const Invocation& call, const ShipList& list, std::string_view usual,
                     std::optional<std::size_t> own) {
    const std::string typed =
        call.argument.empty() ? call.host.ask_name(say(msg::command::new_name), usual).value_or("")
                              : std::string(call.argument);
    std::string name = boost::replace_all_copy(cat(trim(typed)), "\n", " ");
    if (name.empty()) {
        throw Fault(msg::command::no_new_name);
    }
    if (std::ranges::any_of(list.rows_named(name),
                            [own](std::size_t other) { return other != own; })) {
        throw Fault(msg::command::name_is_taken, name);
    }
    return name;
}

std::vector<std::size_t> selected_rows(const Place& place) {
    if (place.ships.empty()) {
        throw Fault(msg::command::choose_bin_row);
    }
    return {place.ships.begin(), place.ships.end()};
}

std::size_t selected_row(const Place& place) {
    if (place.ships.size() > 1) {
        throw Fault(msg::command::choose_one_ship);
    }
    return selected_rows(place).front();
}

void add_list_commands(CommandCatalog& catalog) {
    catalog.add({.name = "duplicate-ship",
                 .title = "~Duplicate Ship",
                 .help = "Adds a copy of each selected ship, with a number after its name.",
                 .section = Section::list,
                 .works_on = {Tab::bin, Tab::roster, Tab::shipyard},
                 .counterpart = "bin-save",
                 .body = duplicate_ships});
    catalog.add({.name = "rename-ship",
                 .title = "~Rename Ship...",
                 .help = "Renames the selected ship, wherever it is named.",
                 .section = Section::list,
                 .works_on = {Tab::bin, Tab::roster, Tab::shipyard},
                 .takes = "NAME",
                 .body = rename_ship});
    catalog.add(
        {.name = "delete-ship",
         .title = "De~lete Ship",
         .help = "Clears each selected ship. In a shipyard, its variants keep their figures.",
         .section = Section::list,
         .works_on = {Tab::bin, Tab::roster, Tab::shipyard},
         .body = delete_ships});
}

} // namespace starwright::workbook
