#include "uno/table_follower.hpp"

#include "base/join.hpp"
#include "uno/calc_host.hpp"
#include "uno/main_thread.hpp"
#include "uno/object.hpp"
#include "workbook/contract.hpp"
#include "workbook/table/table.hpp"

#include <algorithm>

namespace starwright::uno {
namespace {

void choose_selected_ship(const Office& office, const Any& view, workbook::Area& last) {
    const Any frame = view.call("frame.XController::getFrame");
    std::optional<int> ship;
    with_host(office, frame,
              [&](workbook::Host& host) { ship = workbook::ship_selected(host, last); });
    if (ship) { // A refusal, as in a read-only file, is not worth a message.
        run_command(office,
                    {.command = cat("choose-ship=", *ship), .may_ask = false, .frame = frame});
    }
}

void fill_inserted_rows(const Office& office, const Any& view) {
    const Any undo = view.call("frame.XController::getModel")
                         .call("document.XUndoManagerSupplier::getUndoManager");
    undo.call("document.XUndoManager::enterHiddenUndoContext");
    change_quietly(office, view.call("frame.XController::getFrame"), workbook::fill_log_rows);
    undo.call("document.XUndoManager::leaveUndoContext");
}

bool inserts_rows(const Any& event) {
    return std::ranges::any_of(event.field("Changes").items(), [](const Any& change) {
        return change.field("Accessor").text() == "insert-rows";
    });
}

} // namespace

void follow_game_table(const Office& office, const Any& view) {
    const Any model = view.call("frame.XController::getModel");
    if (!model.get("NamedRanges")
             .call("container.XNameAccess::hasByName", workbook::names::log_place)
             .flag()) {
        return;
    }
    // The view owns its listeners, so they hold it only until it is disposed.
    const auto held = std::make_shared<Any>(view);
    const auto last = std::make_shared<workbook::Area>();
    const auto hear = [office, held, last](std::string_view method, std::span<const Any> given) {
        if (method == "disposing") {
            *held = Any();
        } else if (method == "selectionChanged") {
            post(office, [office, held, last] { choose_selected_ship(office, *held, *last); });
        } else if (inserts_rows(given[0])) {
            post(office, [office, held] { fill_inserted_rows(office, *held); });
        }
    };
    const Reference listener = new_listener({"com.sun.star.view.XSelectionChangeListener",
                                             "com.sun.star.util.XChangesListener", any_listener},
                                            hear);
    view.call("view.XSelectionSupplier::addSelectionChangeListener", listener);
    model.call("util.XChangesNotifier::addChangesListener", listener);
}

} // namespace starwright::uno
