#include "uno/watcher.hpp"

#include "base/text.hpp"
#include "uno/auto_input.hpp"
#include "uno/calc_host.hpp"
#include "uno/clipboard.hpp"
#include "uno/context_menu.hpp"
#include "uno/cut.hpp"
#include "uno/main_thread.hpp"
#include "uno/object.hpp"
#include "uno/sidebar.hpp"
#include "uno/table_follower.hpp"
#include "workbook/rules/group.hpp"

#include <atomic>
#include <exception>
#include <memory>
#include <mutex>

namespace starwright::uno {
namespace {

/// The style of the top line is in every workbook of every version, in any file format.
bool is_our_workbook(const Any& model) {
    return model.offers("sheet.XSpreadsheetDocument") &&
           model.call("style.XStyleFamiliesSupplier::getStyleFamilies")
               .call("container.XNameAccess::getByName", "CellStyles")
               .call("container.XNameAccess::hasByName", "Sw Title")
               .flag();
}

/// No object, if it is no spreadsheet or its cells are not on show.
Any calc_window_of(const Any& model) {
    const Any view = model.offers("sheet.XSpreadsheetDocument")
                         ? model.call("frame.XModel::getCurrentController")
                         : Any();
    return view.offers("sheet.XSpreadsheetView") ? view.call("frame.XController::getFrame") : Any();
}

/// Null for a view that was given before, for as long as anything still holds it.
std::shared_ptr<const Any> view_if_new(const Any& frame) {
    static std::vector<std::weak_ptr<const Any>> served;
    auto view = std::make_shared<const Any>(frame.call("frame.XFrame::getController"));
    std::erase_if(served, [](const std::weak_ptr<const Any>& each) { return each.expired(); });
    if (std::ranges::any_of(served, [&view](const std::weak_ptr<const Any>& each) {
            const std::shared_ptr<const Any> other = each.lock();
            return other && other->is_same_object(*view);
        })) {
        return nullptr;
    }
    served.push_back(view);
    return view;
}

void prepare_window(const Office& office, const Any& model) {
    if (const Any frame = calc_window_of(model);
        frame.offers("frame.XDispatchProviderInterception") && is_our_workbook(model)) {
        make_cut_leave_cells(frame);
        if (const std::shared_ptr<const Any> view = view_if_new(frame)) {
            add_context_menu(office, view);
            follow_game_table(office, *view);
        }
    }
}

/// Its listeners own it, and LibreOffice owns them.
class Watcher : public std::enable_shared_from_this<Watcher> {
public:
    explicit Watcher(Office office) : office_(std::move(office)) {}

    void start() {
        const auto hear = [self = shared_from_this()](std::string_view method,
                                                      std::span<const Any> given) {
            if (method == "documentEventOccured") {
                self->on_event(given[0]);
            } else if (method == "notifyTermination") {
                self->on_quitting();
            }
        };
        const Reference listener =
            new_listener({"com.sun.star.document.XDocumentEventListener",
                          "com.sun.star.frame.XTerminateListener", any_listener},
                         hear);
        office_.desktop().call("frame.XDesktop::addTerminateListener", listener);
        const Any documents = office_.singleton("frame.theGlobalEventBroadcaster");
        documents.call("document.XDocumentEventBroadcaster::addDocumentEventListener", listener);
        const Any open = documents.call("container.XEnumerationAccess::createEnumeration");
        while (open.call("container.XEnumeration::hasMoreElements").flag()) {
            prepare_window(office_, open.call("container.XEnumeration::nextElement"));
        }
        give_auto_input_back(office_);
        on_front(office_.desktop().call("frame.XDesktop::getCurrentComponent"));
        // At once, so that they outlive an update with a plain package.
        with_host(office_, Any(), workbook::take_up_packaged_rules);
    }

private:
    /// The desktop learns what is in front only after these events.
    void on_event(const Any& event) {
        const std::string name = event.field("EventName").text();
        if (name == "OnUnfocus") {
            on_front(Any());
        } else if (name == "OnFocus") {
            on_front(event.field("Source"));
        }
        if (is_in(" OnUnfocus OnPrepareViewClosing ", name)) {
            note_closed_sidebars();
        }
        if (is_in(" OnFocus OnViewCreated ", name)) {
            prepare_window(office_, event.field("Source"));
        }
    }

    /// It acts only on a change, so a player may turn AutoInput on for as long as they stay.
    void on_front(const Any& model) {
        const bool is_ours = !is_quitting_ && is_our_workbook(model);
        if (is_ours_in_front_.exchange(is_ours) != is_ours) {
            (is_ours ? hold_auto_input_off : give_auto_input_back)(office_);
            is_heeded_ = false;
        }
        if (!is_heeded_ && model.offers("sheet.XSpreadsheetDocument")) {
            post(office_, [self = shared_from_this(), model] { self->tell_calc(model); });
        }
    }

    void tell_calc(const Any& model) {
        if (const Any frame = calc_window_of(model);
            frame.offers("frame.XFrame") && !is_heeded_.exchange(true)) {
            make_calc_heed_auto_input(office_, frame);
        }
    }

    void on_quitting() {
        is_quitting_ = true;
        give_auto_input_back(office_);
        leave_clipboard_behind(office_);
    }

    Office office_;
    std::atomic<bool> is_ours_in_front_ = false;
    std::atomic<bool> is_heeded_ = true;
    std::atomic<bool> is_quitting_ = false;
};

} // namespace

void watch(const Office& office) {
    static std::mutex guard;
    static std::weak_ptr<Watcher> watching;
    const auto watcher = std::make_shared<Watcher>(office);
    if (const std::lock_guard lock(guard); watching.expired()) {
        watching = watcher;
    } else {
        return;
    }
    try { // Calc may be in the middle of loading or calculating.
        post(office, [watcher] { watcher->start(); });
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the functions don't need it.
    }
}

} // namespace starwright::uno
