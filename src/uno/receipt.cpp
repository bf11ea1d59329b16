#include "uno/receipt.hpp"

#include "uno/main_thread.hpp"
#include "uno/object.hpp"
#include "uno/sidebar.hpp"

#include <exception>
#include <memory>
#include <utility>

namespace starwright::uno {
namespace {

/// Its listener owns it, and LibreOffice owns that.
class Receipt : public std::enable_shared_from_this<Receipt> {
public:
    Receipt(Office office, const Any& frame, const Any& view, std::string text)
        : office_(std::move(office)), frame_(frame), view_(view), text_(std::move(text)) {}

    void start() {
        selected_ = selection_name();
        undo_ = view_.call("frame.XController::getModel")
                    .call("document.XUndoManagerSupplier::getUndoManager");
        status_bar_ = frame_.call("task.XStatusIndicatorFactory::createStatusIndicator");
        listener_ = new_listener(
            {"com.sun.star.view.XSelectionChangeListener",
             "com.sun.star.document.XUndoManagerListener", any_listener},
            [self = shared_from_this()](std::string_view method, std::span<const Any> /*event*/) {
                self->hear(method);
            });
        try {
            view_.call("view.XSelectionSupplier::addSelectionChangeListener", listener_);
            view_.call("lang.XComponent::addEventListener", listener_);
            undo_.call("document.XUndoManager::addUndoManagerListener", listener_);
            status_bar_.call("task.XStatusIndicator::start", text_, 0);
        } catch (const std::exception&) {
            end();
        }
    }

    /// Calc crashes if a listener is removed while it is telling them.
    void end_soon() {
        text_.clear();
        try {
            post(office_, [self = shared_from_this()] { self->end(); });
        } catch (const std::exception&) { // The office is quitting.
            end();
        }
    }

    void end() {
        const std::shared_ptr<Receipt> self =
            shared_from_this(); // The listener may be its last owner.
        const Any listener = std::exchange(listener_, {});
        text_.clear();
        if (listener.holds(typelib_TypeClass_VOID)) {
            return;
        }
        remove_listener(view_, "view.XSelectionSupplier::removeSelectionChangeListener", listener);
        remove_listener(view_, "lang.XComponent::removeEventListener", listener);
        remove_listener(undo_, "document.XUndoManager::removeUndoManagerListener", listener);
        status_bar_.call("task.XStatusIndicator::end");
    }

    [[nodiscard]] std::string text_for(const Any& frame) const {
        return frame.is_same_object(frame_) ? text_ : "";
    }

private:
    /// Calc also tells of a selection that has not changed.
    void hear(std::string_view method) {
        if (!text_.empty() && (method != "selectionChanged" || selection_name() != selected_)) {
            end_soon();
        }
    }

    [[nodiscard]] std::string selection_name() const {
        const Any cells = view_.call("view.XSelectionSupplier::getSelection");
        return cells.offers("sheet.XCellRangesQuery") ? cells.get("AbsoluteName").text() : "";
    }

    Office office_;
    Any frame_;
    Any view_;
    std::string text_;
    std::string selected_;
    Any undo_;
    Any status_bar_;
    Any listener_;
};

std::weak_ptr<Receipt>& last_receipt() {
    static std::weak_ptr<Receipt> last;
    return last;
}

} // namespace

void show_receipt(const Office& office, const Any& frame, const std::string& text) {
    try {
        if (const std::shared_ptr<Receipt> last = last_receipt().lock()) {
            last->end_soon();
        }
        const Any view =
            frame.offers("frame.XFrame") ? frame.call("frame.XFrame::getController") : Any();
        redraw_sidebars(); // It is posted, and so runs when the status bar lets events run.
        if (view.offers("sheet.XSpreadsheetView")) {
            const auto receipt = std::make_shared<Receipt>(office, frame, view, text);
            last_receipt() = receipt;
            receipt->start();
        }
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the window may have closed.
    }
}

std::string receipt_in(const Any& frame) {
    const std::shared_ptr<Receipt> last = last_receipt().lock();
    return last ? last->text_for(frame) : "";
}

} // namespace starwright::uno
