#include "uno/sidebar.hpp"

#include "base/text.hpp"
#include "messages/sidebar.hpp"
#include "uno/calc_host.hpp"
#include "uno/main_thread.hpp"
#include "uno/object.hpp"
#include "uno/panel_size.hpp"
#include "uno/panel_view.hpp"
#include "uno/receipt.hpp"
#include "uno/watcher.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace starwright::uno {
namespace {

using namespace std::chrono_literals;

Any sidebar_of(const Any& frame) {
    return frame.call("frame.XFrame::getController").call("frame.XController2::getSidebar");
}

Any deck_in(const Any& provider) {
    return provider.call("ui.XSidebarProvider::getDecks")
        .call("container.XNameAccess::getByName", "StarwrightDeck");
}

bool is_on_show(const Any& frame) {
    const Any provider = sidebar_of(frame);
    return provider.call("ui.XSidebarProvider::isVisible").flag() &&
           deck_in(provider).call("ui.XDeck::isActive").flag();
}

void open_deck(const Any& frame) {
    const Any provider = sidebar_of(frame);
    if (!is_on_show(frame)) {
        deck_in(provider).call("ui.XDeck::activate", true);
        provider.call("ui.XSidebarProvider::showDecks", true);
    }
    frame.call("frame.XFrame::getComponentWindow").call("awt.XWindow::setFocus");
}

bool shows_any_deck(const Any& frame) {
    const Any provider = sidebar_of(frame);
    return is_on_show(frame) ||
           (provider.call("ui.XSidebarProvider::isVisible").flag() &&
            std::ranges::any_of(
                members_of(provider.call("ui.XSidebarProvider::getDecks")),
                [](const Any& deck) { return deck.call("ui.XDeck::isActive").flag(); }));
}

/// One window's panel. Its element and its listener own it, until the element is disposed.
class SidebarPanel : public std::enable_shared_from_this<SidebarPanel> {
public:
    SidebarPanel(Office office, const Any& frame, const Any& sidebar)
        : office_(std::move(office)), frame_(frame), sidebar_(sidebar) {}

    void start(const Any& parent) {
        view_.emplace(office_, parent, [weak = weak_from_this()](const std::string& command) {
            if (const std::shared_ptr<SidebarPanel> self = weak.lock()) {
                post(self->office_, [self, command] { self->run(command); });
            }
        });
        try {
            timer_.emplace(office_, [weak = weak_from_this()] {
                if (const std::shared_ptr<SidebarPanel> self = weak.lock()) {
                    self->redraw();
                }
            });
            controller_ = frame_.call("frame.XFrame::getController");
            model_ = controller_.call("frame.XController::getModel");
            listener_ = new_listener(
                {"com.sun.star.view.XSelectionChangeListener", "com.sun.star.util.XModifyListener",
                 "com.sun.star.sheet.XActivationEventListener", "com.sun.star.awt.XWindowListener",
                 any_listener},
                [weak = weak_from_this()](std::string_view method, std::span<const Any> /*event*/) {
                    if (const std::shared_ptr<SidebarPanel> self = weak.lock()) {
                        self->hear(method);
                    }
                });
            view_->window().call("awt.XWindow::addWindowListener", listener_);
            controller_.call("view.XSelectionSupplier::addSelectionChangeListener", listener_);
            controller_.call("sheet.XActivationBroadcaster::addActivationEventListener", listener_);
            model_.call("util.XModifyBroadcaster::addModifyListener", listener_);
            redraw_soon();
        } catch (const std::exception&) {
            dispose();
            throw;
        }
    }

    void dispose() {
        if (!view_ || std::exchange(is_disposed_, true)) {
            return;
        }
        timer_.reset();
        remove_listener(controller_, "view.XSelectionSupplier::removeSelectionChangeListener",
                        listener_);
        remove_listener(controller_, "sheet.XActivationBroadcaster::removeActivationEventListener",
                        listener_);
        remove_listener(model_, "util.XModifyBroadcaster::removeModifyListener", listener_);
        sidebar_ = controller_ = model_ = listener_ = Any();
        try {
            view_->dispose();
            post(office_, [self = shared_from_this()] { self->note_if_closed(); });
        } catch (
            const std::exception&) { // NOLINT(bugprone-empty-catch): its window has gone first.
        }
    }

    /// What the sidebar asks of a tool panel.
    Any answer(std::string_view method, std::span<const Any> given) {
        if (is_disposed_) {
            return {};
        }
        if (method == "getMinimalWidth") {
            return view_.value().least_width();
        }
        if (method == "getHeightForWidth") {
            if (is_stale_) {
                redraw_soon();
            }
            const int height = size_.measure(given[0].whole());
            return structure("ui.LayoutSize",
                             {{"Minimum", height}, {"Maximum", -1}, {"Preferred", height}});
        }
        return method == "Window" ? view_.value().window() : Any();
    }

    void redraw_soon() {
        is_due_ = true;
        post(office_, [self = shared_from_this()] { self->redraw(); });
    }

    /// A window that has closed, or shows Print Preview, says nothing of what the player wants.
    void note_if_closed() {
        try {
            if (frame_.call("frame.XFrame::getController").offers("sheet.XSpreadsheetView")) {
                const bool is_closed = !shows_any_deck(frame_);
                if (std::exchange(was_closed_, is_closed) != is_closed) {
                    office_.store(sidebar_settings, "WasClosed", is_closed);
                }
            }
        } catch (const std::exception&) { // NOLINT(bugprone-empty-catch)
        }
    }

    [[nodiscard]] const Any& frame() const { return frame_; }

private:
    void hear(std::string_view method) {
        if (method == "windowResized" && !is_disposed_) {
            size_.take_width(
                view_.value().window().call("awt.XWindow::getPosSize").field("Width").whole());
            lay_out();
        } else if (is_in(" selectionChanged modified activeSpreadsheetChanged ", method)) {
            redraw_after_a_pause();
        }
    }

    /// So that the sheet is painted first. A key that is held down costs one redraw, at its end.
    void redraw_after_a_pause() {
        const auto now = std::chrono::steady_clock::now();
        if (now - std::exchange(last_change_, now) > 60ms) {
            first_change_ = now;
        }
        const bool is_in_a_run = now - first_change_ > 25ms;
        is_due_ = true;
        if (timer_) {
            timer_->start(is_in_a_run ? 60ms : 15ms);
        }
    }

    /// A cell that Show has selected is about to be put right, so the reason stays in view.
    [[nodiscard]] workbook::Panel panel_of(workbook::Host& host, bool has_receipt) {
        if (!has_receipt || !keeps_its_place_ || !place_ || place_->formula.empty()) {
            place_ = workbook::locate(host);
        }
        return workbook::panel_at(host, *place_);
    }

    void redraw() {
        is_stale_ = is_disposed_ || !is_on_show(frame_);
        if (is_stale_ || !is_due_ || std::exchange(is_drawing_, true)) {
            return;
        }
        is_due_ = false;
        try {
            std::string receipt = receipt_in(frame_);
            workbook::Panel panel;
            with_host(office_, frame_,
                      [&](workbook::Host& host) { panel = panel_of(host, !receipt.empty()); });
            if (panel.stands_still) {
                panel.add_text(std::exchange(receipt, ""));
            }
            if (!is_disposed_) {
                view_.value().show(
                    {receipt.empty() ? panel.title : receipt,
                     receipt.empty() ? workbook::TextStyle::heading : workbook::TextStyle::plain},
                    panel.rows);
                lay_out();
            }
        } catch (const Fault&) { // A cell is being edited, and nothing tells of an Esc.
            is_due_ = true;
            if (timer_) {
                timer_->start(300ms);
            }
        } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the window is closing.
        }
        is_drawing_ = false;
    }

    void lay_out() {
        const int before = size_.height();
        if (size_.measure(view_.value().least_width()) != before &&
            sidebar_.offers("ui.XSidebar")) {
            sidebar_.call("ui.XSidebar::requestLayout");
        }
    }

    /// After a click, GTK would send the keys to the panel.
    void run(const std::string& command) {
        if (!is_disposed_) {
            frame_.call("frame.XFrame::getComponentWindow").call("awt.XWindow::setFocus");
            keeps_its_place_ = command.starts_with("show=");
            run_and_tell(office_, {.command = command, .frame = frame_});
            redraw_soon();
        }
    }

    Office office_;
    Any frame_;
    Any sidebar_;
    Any controller_;
    Any model_;
    Any listener_;
    std::optional<PanelView> view_;
    std::optional<Timer> timer_;
    std::chrono::steady_clock::time_point first_change_; // of those that have come close together
    std::chrono::steady_clock::time_point last_change_;
    std::optional<workbook::Place> place_;
    bool keeps_its_place_ = false;
    PanelSize size_{[this](int width) { return view_.value().lay_out(width); }};
    bool is_stale_ = false;
    bool is_due_ = false; // One redraw answers all who asked before it.
    bool is_drawing_ = false;
    bool is_disposed_ = false;
    std::optional<bool> was_closed_;
};

std::vector<std::weak_ptr<SidebarPanel>>& known_panels() {
    static std::vector<std::weak_ptr<SidebarPanel>> all;
    std::erase_if(all, [](const std::weak_ptr<SidebarPanel>& panel) { return panel.expired(); });
    return all;
}

std::vector<std::shared_ptr<SidebarPanel>> open_panels() {
    std::vector<std::shared_ptr<SidebarPanel>> open;
    for (const std::weak_ptr<SidebarPanel>& known : known_panels()) {
        if (std::shared_ptr<SidebarPanel> panel = known.lock()) {
            open.push_back(std::move(panel));
        }
    }
    return open;
}

Reference new_panel_element(const Office& office, const std::string& url, const Any& arguments) {
    const auto panel = std::make_shared<SidebarPanel>(office, named_value(arguments, "Frame"),
                                                      named_value(arguments, "Sidebar"));
    const Any parent = named_value(arguments, "ParentWindow");
    if (!parent.offers("awt.XWindow")) { // So it may be under Qt.
        throw Fault(msg::sidebar::unavailable);
    }
    panel->start(parent);
    known_panels().push_back(panel);
    // LibreOffice expects the same object each time.
    const Any tool = new_object({"com.sun.star.ui.XToolPanel", "com.sun.star.ui.XSidebarPanel"},
                                [panel](std::string_view method, std::span<const Any> given) {
                                    return panel->answer(method, given);
                                });
    return new_object(
        {"com.sun.star.ui.XUIElement", "com.sun.star.lang.XComponent"},
        [panel, tool, url](std::string_view method, std::span<const Any> /*given*/) -> Any {
            constexpr int tool_panel = 7; // UIElementType
            if (method == "dispose") {
                panel->dispose();
            }
            if (method == "getRealInterface" || method == "Frame") {
                return method == "Frame" ? panel->frame() : tool;
            }
            return method == "ResourceURL" ? Any(url) : Any(tool_panel);
        });
}

} // namespace

Reference new_sidebar_factory(uno_Interface* context) {
    const Office office(share(context));
    watch(office);
    return new_object({"com.sun.star.ui.XUIElementFactory"},
                      [office](std::string_view /*method*/, std::span<const Any> given) {
                          return Any(new_panel_element(office, given[0].text(), given[1]));
                      });
}

bool show_sidebar(const Office& office, const Any& frame) {
    try {
        if (const Any provider = sidebar_of(frame);
            provider.call("ui.XSidebarProvider::isVisible").flag()) {
            open_deck(frame);
        } else { // It has no decks until it has been made.
            provider.call("ui.XSidebarProvider::setVisible", true);
            post(office, [office, frame] { post(office, [frame] { open_deck(frame); }); });
        }
        office.store(sidebar_settings, "WasClosed", false);
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

void offer_sidebar(const Office& office, const Any& frame) {
    try {
        if (!office.settings(sidebar_settings).get("WasClosed").flag()) {
            post(office, [office, frame] { show_sidebar(office, frame); });
        }
    } catch (
        const std::exception&) { // NOLINT(bugprone-empty-catch): the workbook needs no sidebar.
    }
}

void note_closed_sidebars() {
    for (const std::shared_ptr<SidebarPanel>& panel : open_panels()) {
        panel->note_if_closed();
    }
}

void redraw_sidebars() {
    for (const std::shared_ptr<SidebarPanel>& panel : open_panels()) {
        panel->redraw_soon();
    }
}

} // namespace starwright::uno
