#include "workbook/command.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "messages/command.hpp"
#include "messages/place.hpp"
#include "messages/upgrade.hpp"
#include "workbook/commands/families.hpp"

namespace starwright::workbook {
namespace {

/// "Starwright > Draw > Mirror Ship"
std::string menu_path(const Command& command) {
    std::string submenu(submenu_of(command.section));
    std::erase(submenu, '~');
    return cat("Starwright > ", submenu, submenu.empty() ? "" : " > ", command.label());
}

std::string where_it_works(const Command& command, const Command* counterpart, Tab here) {
    std::vector<std::string> places;
    for (const auto& [tab, words] : {std::pair(Tab::grid, msg::place::grid),
                                     {Tab::design, msg::place::design},
                                     {Tab::bin, msg::place::bin},
                                     {Tab::game_table, msg::place::game_table},
                                     {Tab::ssd, msg::place::ssd},
                                     {Tab::roster, msg::place::roster},
                                     {Tab::shipyard, msg::place::shipyard},
                                     {Tab::own, msg::place::own}}) {
        if (command.works_on.has(tab)) {
            places.push_back(say(words));
        }
    }
    const bool has_counterpart = counterpart != nullptr && counterpart->works_on.has(here);
    return paragraph(
        {say(msg::place::works_on, command.label(), either(places)),
         has_counterpart ? say(msg::place::counterpart, menu_path(*counterpart)) : ""});
}

} // namespace

void CommandCatalog::add(Command command) {
    const auto place = std::ranges::upper_bound(commands_, command.section, {}, &Command::section);
    commands_.insert(place, std::move(command));
}

const Command* CommandCatalog::find(std::string_view command) const {
    const auto found =
        std::ranges::find(commands_, command.substr(0, command.find('=')), &Command::name);
    return found == commands_.end() ? nullptr : &*found;
}

std::string CommandCatalog::run(std::string_view command, Host& host) const {
    const Command* found = find(command);
    if (found == nullptr) {
        throw Fault(msg::command::no_such_command, command);
    }
    const std::string typed =
        normalise(command.substr(std::min(found->name.size() + 1, command.size())));
    const std::string_view argument = trim(typed);
    if (!argument.empty() && found->takes.empty()) {
        throw Fault(msg::command::no_such_argument, found->name, argument);
    }
    const Place place = found->works_on.empty() ? Place() : locate(host);
    if (!found->works_on.empty() && !found->works_on.has(place.tab)) {
        throw place.tab == Tab::outdated
            ? Fault(msg::upgrade::needed)
            : Fault(where_it_works(*found, find(found->counterpart), place.tab));
    }
    return found->body({host, place, argument});
}

std::string_view submenu_of(Section section) {
    switch (section) {
    case Section::documents:
    case Section::upgrade:
        return "~New";
    case Section::picture:
        return "P~icture and Print";
    case Section::parts:
    case Section::move:
    case Section::improve:
        return "~Draw";
    case Section::bin:
    case Section::list:
    case Section::workbook:
        return "S~hips";
    case Section::battle:
        return "~Battle";
    case Section::rules:
    case Section::hand_out:
        return "Play ~Group";
    case Section::help:
        return "He~lp";
    default:
        return "";
    }
}

std::string address_of(std::string_view command) {
    return cat("service:", commands_service, "?", command);
}

const CommandCatalog& command_catalog() {
    static const CommandCatalog all = [] {
        CommandCatalog commands;
        add_share_commands(commands);
        add_draw_commands(commands);
        add_edit_commands(commands);
        add_advice_commands(commands);
        add_design_commands(commands);
        add_bin_commands(commands);
        add_list_commands(commands);
        add_shipyard_commands(commands);
        add_battle_commands(commands);
        add_sidebar_commands(commands);
        add_workbook_commands(commands);
        add_group_commands(commands);
        add_document_commands(commands);
        return commands;
    }();
    return all;
}

} // namespace starwright::workbook
