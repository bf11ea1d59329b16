#include "uno/document.hpp"

#include "base/join.hpp"
#include "messages/command.hpp"
#include "uno/main_thread.hpp"
#include "uno/object.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
#include <utility>

namespace starwright::uno {

namespace {

/// Holds back what Calc does after each cell that changes, as a command or its Undo goes on.
struct Stroke {
    Office office;
    Any model;
    Any selection{};
    bool is_long_replay = false;
    bool has_paused = false;

    void hold() {
        model.set("IsAdjustHeightEnabled", false);
        model.call("document.XActionLockable::addActionLock");
        // Undo and Redo put the cursor on each cell in turn, and work out its colour to do so.
        has_paused = is_long_replay &&
                     model.call("sheet.XCalculatable::isAutomaticCalculationEnabled").flag();
        if (is_long_replay) {
            selection = model.call("frame.XModel::getCurrentSelection");
        }
        if (has_paused) {
            model.call("sheet.XCalculatable::enableAutomaticCalculation", false);
        }
    }

    void let_go() const {
        if (has_paused) { // What Calc worked out meanwhile may be stale, and is not marked so.
            model.call("sheet.XCalculatable::enableAutomaticCalculation", true);
            model.call("sheet.XCalculatable::calculateAll");
        }
        model.set("IsAdjustHeightEnabled", true);
        model.call("document.XActionLockable::removeActionLock");
        if (is_long_replay) {
            post(office, [*this, left_on = selected_cells()] { bring_cursor_back(left_on); });
        }
    }

    [[nodiscard]] std::string selected_cells() const {
        const Any cells = model.call("frame.XModel::getCurrentSelection");
        return cells.offers("sheet.XCellRangeAddressable") ? cells.get("AbsoluteName").text() : "";
    }

    /// It was left on the last cell, which may be far from any ship. A macro may have moved it
    /// since.
    void bring_cursor_back(const std::string& left_on) const {
        if (selected_cells() == left_on) {
            model.call("frame.XModel::getCurrentController")
                .call("view.XSelectionSupplier::select", selection);
        }
    }
};

} // namespace

bool is_enabled(const Any& command, const Any& url) {
    const auto enabled = std::make_shared<std::atomic<bool>>(false);
    const Reference listener =
        new_listener({"com.sun.star.frame.XStatusListener", any_listener},
                     [enabled](std::string_view method, std::span<const Any> arguments) {
                         if (method == "statusChanged") {
                             *enabled = arguments[0].field("IsEnabled").flag();
                         }
                     });
    command.call("frame.XDispatch::addStatusListener", listener, url); // It is told at once.
    command.call("frame.XDispatch::removeStatusListener", listener, url);
    return *enabled;
}

/// No call tells. But Format > Character is enabled only while text is being edited.
bool is_being_edited(const Any& frame) {
    const Any url = command_url("FontDialog");
    const Any command = frame.call("frame.XDispatchProvider::queryDispatch", url, "_self", 0);
    return command.offers("frame.XDispatch") && is_enabled(command, url);
}

Document::Document(const Office& office, const Any& frame, std::string undo_title)
    : office_(&office), undo_title_(std::move(undo_title)), frame_(frame) {
    if (frame_.offers("frame.XFrame")) {
        controller_ = frame_.call("frame.XFrame::getController");
    }
    if (!controller_.offers("sheet.XSpreadsheetView")) {
        throw Fault(msg::command::no_spreadsheet);
    }
    if (is_being_edited(frame_)) {
        throw Fault(msg::command::cell_being_edited);
    }
    model_ = controller_.call("frame.XController::getModel");
}

Any Document::sheet_at(int index) const {
    return model_.call("sheet.XSpreadsheetDocument::getSheets")
        .call("container.XIndexAccess::getByIndex", index);
}

Any Document::range(workbook::Area area) const {
    return sheet_at(area.sheet)
        .call("table.XCellRange::getCellRangeByPosition", area.left, area.top, area.right(),
              area.bottom());
}

void Document::begin_change() {
    if (!undo_.holds(typelib_TypeClass_VOID)) {
        return;
    }
    if (model_.call("frame.XStorable::isReadonly").flag()) {
        throw Fault(msg::command::read_only);
    }
    was_modified_ = model_.call("util.XModifiable::isModified").flag();
    const Any undo = model_.call("document.XUndoManagerSupplier::getUndoManager");
    undo.call("document.XUndoManager::enterUndoContext", undo_title_);
    undo_ = undo;
}

void Document::add_to_undo(std::function<void()> redo, std::function<void()> undo) {
    begin_change();
    redo();
    const auto methods = [redo = std::move(redo), undo = std::move(undo)](
                             std::string_view method, std::span<const Any> /*arguments*/) -> Any {
        if (method == "Title") {
            return "";
        }
        (method == "redo" ? redo : undo)();
        return {};
    };
    undo_.call("document.XUndoManager::addUndoAction",
               new_object({"com.sun.star.document.XUndoAction"}, methods));
}

void Document::at_one_stroke(std::size_t cells, const std::function<void()>& change) {
    begin_change();
    const auto stroke = std::make_shared<Stroke>(Stroke{*office_, model_});
    const auto hold = [stroke] { stroke->hold(); };
    const auto let_go = [stroke] { stroke->let_go(); };
    try {
        add_to_undo(hold, let_go);
        change();
    } catch (...) {
        add_to_undo(let_go, hold);
        throw;
    }
    add_to_undo(let_go, hold);
    constexpr std::size_t most_in_a_short_stroke = 200;
    stroke->is_long_replay = cells > most_in_a_short_stroke;
}

void Document::keep_changes() {
    if (!undo_.holds(typelib_TypeClass_VOID)) {
        try {
            std::exchange(undo_, {}).call("document.XUndoManager::leaveUndoContext");
        } catch (const Failure& failure) { // With Undo set to no steps, none was opened.
            if (!std::string_view(failure.what()).starts_with("com.sun.star.util.InvalidState")) {
                throw;
            }
        }
    }
}

void Document::take_back_changes() {
    if (undo_.holds(typelib_TypeClass_VOID)) {
        return;
    }
    // An empty step is dropped, and Undo would then take back the user's own last one.
    const auto kept = std::make_shared<std::atomic<bool>>(false);
    const Reference listener =
        new_listener({"com.sun.star.document.XUndoManagerListener", any_listener},
                     [kept](std::string_view method, std::span<const Any> /*arguments*/) {
                         if (method == "leftContext") {
                             *kept = true;
                         }
                     });
    const Any undo = undo_;
    undo.call("document.XUndoManager::addUndoManagerListener", listener);
    keep_changes();
    undo.call("document.XUndoManager::removeUndoManagerListener", listener);
    if (*kept) {
        undo.call("document.XUndoManager::undo");
        undo.call("document.XUndoManager::clearRedo");
    } else {
        std::for_each(reversals_.rbegin(), reversals_.rend(),
                      [](const auto& reverse) { reverse(); });
    }
    model_.call("util.XModifiable::setModified", was_modified_);
}

Any command_url(std::string_view name) {
    return structure("util.URL", {{"Complete", cat(".uno:", name)},
                                  {"Main", cat(".uno:", name)},
                                  {"Protocol", ".uno:"},
                                  {"Path", name}});
}

Any cell_address(workbook::Area area) {
    return structure("table.CellAddress",
                     {{"Sheet", short_of(area.sheet)}, {"Column", area.left}, {"Row", area.top}});
}

std::string comment_text(const Any& comment) {
    // In 26.8, a comment from an .xlsx has no text until its shape has been made.
    comment.call("sheet.XSheetAnnotationShapeSupplier::getAnnotationShape");
    return comment.call("text.XTextRange::getString").text();
}

workbook::Area area_of(const Any& address) {
    const int top = address.field("StartRow").whole();
    const int left = address.field("StartColumn").whole();
    return {address.field("Sheet").whole(), top, left, address.field("EndRow").whole() - top + 1,
            address.field("EndColumn").whole() - left + 1};
}

} // namespace starwright::uno
