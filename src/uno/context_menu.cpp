#include "uno/context_menu.hpp"

#include "base/join.hpp"
#include "uno/calc_host.hpp"
#include "uno/object.hpp"
#include "workbook/command.hpp"
#include "workbook/commands/board.hpp"

#include <exception>
#include <memory>

namespace starwright::uno {
namespace {

using MenuEntry = std::pair<std::string, std::string>; // a command and its title

/// Empty unless squares of the range Ship are selected.
std::vector<MenuEntry> parts_for_selection(const Office& office, const Any& frame) {
    std::vector<MenuEntry> parts;
    with_host(office, frame, [&parts](workbook::Host& host) {
        if (workbook::is_in_front(host, workbook::names::ship)) {
            const workbook::Board board = workbook::named_board(host);
            parts = host.selection().overlap(board.area).empty()
                        ? parts
                        : workbook::parts_to_put(board.rules.parts);
        }
    });
    return parts;
}

void add_drawing_commands(const Any& menu, const std::vector<MenuEntry>& parts) {
    const auto make = [&menu](std::string_view kind) {
        return menu.call("lang.XMultiServiceFactory::createInstance",
                         cat("com.sun.star.ui.ActionTrigger", kind));
    };
    const auto insert = [&make](const Any& into, int place, std::string_view command,
                                std::string_view title) {
        const Any entry = make("");
        entry.set("Text", title);
        entry.set("CommandURL", workbook::address_of(command));
        into.call("container.XIndexContainer::insertByIndex", place, entry);
        return entry;
    };
    const Any submenu = make("Container");
    for (int place = 0; const auto& [command, title] : parts) {
        insert(submenu, place++, command, title);
    }
    int place = 0;
    for (const std::string_view name : {"put", "rotate", "insert-row", "delete-row", "mirror"}) {
        const Any entry =
            insert(menu, place++, name, workbook::command_catalog().find(name)->label());
        if (name == "put") {
            entry.set("SubContainer", submenu);
        }
    }
    menu.call("container.XIndexContainer::insertByIndex", place, make("Separator"));
}

} // namespace

void add_context_menu(const Office& office, const std::shared_ptr<const Any>& view) {
    const auto intercept = [office, view](std::string_view /*method*/,
                                          std::span<const Any> given) -> Any {
        constexpr int ignored = 0; // ContextMenuInterceptorAction
        constexpr int continue_modified = 3;
        try { // One exception would have LibreOffice drop it for good.
            const std::vector<MenuEntry> parts =
                parts_for_selection(office, view->call("frame.XController::getFrame"));
            if (!parts.empty()) {
                add_drawing_commands(given[0].field("ActionTriggerContainer"), parts);
                return continue_modified;
            }
        } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): Calc's own menu shows.
        }
        return ignored;
    };
    view->call("ui.XContextMenuInterception::registerContextMenuInterceptor",
               new_object({"com.sun.star.ui.XContextMenuInterceptor"}, intercept));
}

} // namespace starwright::uno
