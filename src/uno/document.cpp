#include "uno/document.hpp"

#include "base/input_error.hpp"
#include "uno/object.hpp"
#include "words/commands.hpp"

#include <atomic>
#include <memory>

namespace starwright::uno {
namespace {

constexpr std::string_view any_listener = "com.sun.star.lang.XEventListener";

/// No call tells. But Format > Character is enabled only while text is being edited.
bool is_being_edited(const Any& frame) {
    const Any url =
        structure("util.URL",
                  {{"Complete", ".uno:FontDialog"}, {"Protocol", ".uno:"}, {"Path", "FontDialog"}});
    const Any command = frame.call("frame.XDispatchProvider::queryDispatch", url, "_self", 0);
    if (!command.offers("frame.XDispatch")) {
        return false;
    }
    const auto enabled = std::make_shared<std::atomic<bool>>(false);
    const Reference listener =
        new_object({"com.sun.star.frame.XStatusListener", any_listener},
                   [enabled](std::string_view method, std::span<const Any> arguments) {
                       if (method == "statusChanged") {
                           *enabled = arguments[0].field("IsEnabled").flag();
                       }
                       return Any();
                   });
    command.call("frame.XDispatch::addStatusListener", listener, url); // It is told at once.
    command.call("frame.XDispatch::removeStatusListener", listener, url);
    return *enabled;
}

} // namespace

Document::Document(const Office& office, std::string undo_title)
    : office_(&office), undo_title_(std::move(undo_title)), frame_(office.frame()) {
    if (frame_.offers("frame.XFrame")) {
        controller_ = frame_.call("frame.XFrame::getController");
    }
    if (!controller_.offers("sheet.XSpreadsheetView")) {
        throw InputError(words::no_spreadsheet());
    }
    if (is_being_edited(frame_)) {
        throw InputError(words::cell_being_edited());
    }
    model_ = controller_.call("frame.XController::getModel");
}

Any Document::sheet_at(int index) const {
    return model_.call("sheet.XSpreadsheetDocument::getSheets")
        .call("container.XIndexAccess::getByIndex", index);
}

Any Document::range(sheet::Area area) const {
    return sheet_at(area.sheet)
        .call("table.XCellRange::getCellRangeByPosition", area.left, area.top, area.right(),
              area.bottom());
}

void Document::begin_change() {
    if (!undo_.holds(typelib_TypeClass_VOID)) {
        return;
    }
    if (model_.call("frame.XStorable::isReadonly").flag()) {
        throw InputError(words::read_only());
    }
    was_modified_ = model_.call("util.XModifiable::isModified").flag();
    const Any undo = model_.call("document.XUndoManagerSupplier::getUndoManager");
    undo.call("document.XUndoManager::enterUndoContext", undo_title_);
    undo_ = undo;
}

void Document::at_one_stroke(const std::function<void()>& change) {
    begin_change();
    const auto add_end = [this](bool is_first) {
        // It writes no cell: Calc crashes if an Undo action does.
        const auto methods = [model = model_, is_first](std::string_view method,
                                                        std::span<const Any> /*arguments*/) -> Any {
            if (method == "Title") {
                return "";
            }
            const bool is_starting = (method == "redo") == is_first;
            model.set("IsAdjustHeightEnabled", !is_starting);
            model.call(is_starting ? "document.XActionLockable::addActionLock"
                                   : "document.XActionLockable::removeActionLock");
            return {};
        };
        methods("redo", {});
        undo_.call("document.XUndoManager::addUndoAction",
                   new_object({"com.sun.star.document.XUndoAction"}, methods));
    };
    try {
        add_end(true);
        change();
    } catch (...) {
        add_end(false);
        throw;
    }
    add_end(false);
}

void Document::keep_changes() {
    if (!undo_.holds(typelib_TypeClass_VOID)) {
        std::exchange(undo_, {}).call("document.XUndoManager::leaveUndoContext");
    }
}

void Document::take_back_changes() {
    if (undo_.holds(typelib_TypeClass_VOID)) {
        return;
    }
    // An empty step is dropped, and Undo would then take back the user's own last one.
    const auto kept = std::make_shared<std::atomic<bool>>(false);
    const Reference listener =
        new_object({"com.sun.star.document.XUndoManagerListener", any_listener},
                   [kept](std::string_view method, std::span<const Any> /*arguments*/) {
                       if (method == "leftContext") {
                           *kept = true;
                       }
                       return Any();
                   });
    const Any undo = undo_;
    undo.call("document.XUndoManager::addUndoManagerListener", listener);
    keep_changes();
    undo.call("document.XUndoManager::removeUndoManagerListener", listener);
    if (*kept) {
        undo.call("document.XUndoManager::undo");
        undo.call("document.XUndoManager::clearRedo");
        model_.call("util.XModifiable::setModified", was_modified_);
    }
}

sheet::Area area_of(const Any& address) {
    const int top = address.field("StartRow").whole();
    const int left = address.field("StartColumn").whole();
    return {address.field("Sheet").whole(), top, left, address.field("EndRow").whole() - top + 1,
            address.field("EndColumn").whole() - left + 1};
}

} // namespace starwright::uno
