// `workbook::Host` for LibreOffice.

#include "uno/calc_host.hpp"

#include "base/join.hpp"
#include "messages/command.hpp"
#include "messages/sidebar.hpp"
#include "uno/carrier.hpp"
#include "uno/cells.hpp"
#include "uno/clipboard.hpp"
#include "uno/document.hpp"
#include "uno/object.hpp"
#include "uno/package.hpp"
#include "uno/pictures.hpp"
#include "uno/question.hpp"
#include "uno/receipt.hpp"
#include "uno/sheet_editor.hpp"
#include "uno/sidebar.hpp"
#include "uno/values.hpp"
#include "uno/values_copy.hpp"
#include "workbook/command.hpp"

#include <uno/data.h>

#include <atomic>
#include <utility>

namespace starwright::uno {
namespace {

Any any_of_input(const sheet::OneInput& input) {
    const auto convert = []<typename Value>(const Value& value) -> Any {
        if constexpr (std::is_same_v<Value, sheet::Omitted>) {
            return {};
        } else {
            uno_Any written;
            write_result(value, &written);
            const Any copy(written.pData, written.pType);
            uno_type_destructData(&written, simple_type<typelib_TypeClass_ANY>(), nullptr);
            return copy;
        }
    };
    return std::visit(convert, input);
}

/// None for #N/A.
std::optional<sheet::OneInput> input_of_any(const Any& any) {
    Type type = simple_type<typelib_TypeClass_ANY>();
    const auto narrow = []<typename Value>(Value&& value) -> std::optional<sheet::OneInput> {
        if constexpr (std::is_constructible_v<sheet::OneInput, Value> &&
                      !std::is_same_v<Value, sheet::Omitted>) {
            return std::forward<Value>(value);
        } else {
            return std::nullopt;
        }
    };
    return std::visit(narrow, read_input(type, any.data(type)));
}

using workbook::Area;

constexpr std::string_view group_settings = "/org.starwright.Settings/Group";

class CalcHost : public workbook::Host {
public:
    CalcHost(const Office& office, const Request& request) : office_(&office), request_(&request) {}

    Outcome run(const std::function<std::string(workbook::Host&)>& body) {
        try {
            const std::string receipt = body(*this);
            finish();
            if (fresh_) {
                fresh_->finish_new_workbook(carrier_ != nullptr);
                told_.insert(told_.end(), fresh_->told_.begin(), fresh_->told_.end());
            }
            return {join(told_, "\n\n"), false, receipt, fresh_ ? fresh_->frame() : frame()};
        } catch (const Fault& error) {
            return refuse(error.reason());
        } catch (const std::exception& error) {
            return refuse(say(msg::command::command_failed, error.what()));
        }
    }

    std::optional<Area> named(std::string_view name) override {
        return named_area(document(), name);
    }
    Area selection() override { return selected_area(document()); }
    std::vector<Area> visible_selection() override {
        return visible_in(document().controller().call("view.XSelectionSupplier::getSelection"));
    }
    std::vector<std::string> tabs() override { return tab_names(document()); }
    std::string formula(Area cell) override { return formula_in(document(), cell); }
    std::string text_shown(Area cell) override {
        return document()
            .range(cell)
            .call("table.XCellRange::getCellByPosition", 0, 0)
            .call("text.XTextRange::getString")
            .text();
    }
    std::string style_of(Area cell) override {
        return document().range(cell).get("CellStyle").text();
    }
    std::vector<Area> visible_parts(Area area) override {
        return visible_in(document().range(area));
    }
    bool is_locked(Area cell) override {
        return document().range(cell).get("CellProtection").field("IsLocked").flag();
    }
    int active_sheet() override { return uno::active_sheet(document()); }
    void select(Area area) override { to_select_ = area; }
    Table read(Area area) override { return read_area(document(), area); }
    Table read_typed(Area area) override { return uno::read_typed(document(), area); }
    void write(Area area, const Table& cells) override { write_area(document(), area, cells); }

    std::optional<sheet::OneInput> calculate(std::string_view function,
                                             std::span<const sheet::OneInput> arguments) override {
        std::vector<Any> given;
        std::ranges::transform(arguments, std::back_inserter(given), any_of_input);
        try {
            if (!calculator_) {
                calculator_ = office_->create("sheet.FunctionAccess");
            }
            return input_of_any(calculator_->call("sheet.XFunctionAccess::callFunction", function,
                                                  sequence("[]any", given)));
        } catch (const Failure&) {
            return std::nullopt;
        }
    }

    std::string property(std::string_view name) override { return read_property(document(), name); }
    void set_property(std::string_view name, std::string_view text) override {
        write_property(document(), name, text);
    }

    std::optional<std::string> clipboard_text() override { return uno::clipboard_text(*office_); }
    void copy(std::string_view text) override { copy_text(*office_, text); }
    void copy(const workbook::Picture& picture) override { copy_picture(*office_, picture.svg); }
    bool save(const workbook::Picture& picture) override {
        return save_picture(*office_, picture, request_->file);
    }
    void print(const std::vector<workbook::Picture>& pages) override {
        preview_pages(*office_, pages);
    }

    Host& open_template(std::string_view name) override {
        const Any in_front = frame();
        open_as_new(cat("templates/Starwright/", name, ".ots"));
        fresh_ = std::make_unique<CalcHost>(*office_, *request_);
        fresh_->frame_ = std::exchange(frame_, in_front);
        return *fresh_;
    }
    void open_example(std::string_view name) override {
        open_as_new(cat("examples/", name, ".ods"));
    }

    void open_manual() override {
        constexpr int only_urls = 2; // Without it, Windows can't open a path that has an accent.
        const std::string url = office_->packaged("manual/index.html");
        try {
            office_->create("system.SystemShellExecute")
                .call("system.XSystemShellExecute::execute", url, "", only_urls);
        } catch (const Failure&) {
            throw Fault(msg::command::no_browser, url);
        }
    }

    void show_sidebar() override {
        if (!uno::show_sidebar(*office_, frame())) {
            throw Fault(msg::sidebar::unavailable);
        }
    }

    bool has_symmetry() override {
        return office_->settings(sidebar_settings).get("Symmetry").flag();
    }
    void set_symmetry(bool on) override { office_->store(sidebar_settings, "Symmetry", on); }

    std::string remembered(std::string_view name) override {
        return office_->settings(group_settings).get(name).text();
    }
    void remember(std::string_view name, std::string_view text) override {
        office_->store(group_settings, name, text);
    }
    std::optional<std::string> packaged_rules() override { return uno::packaged_rules(*office_); }
    bool save_package(std::string_view name, std::string_view rules) override {
        return uno::save_package(*office_, request_->file, name, rules);
    }
    bool save_values(std::string_view note) override {
        return uno::save_values(document(), request_->file, note);
    }
    std::chrono::system_clock::time_point now() override {
        return std::chrono::system_clock::now();
    }

    void show_progress(std::string_view text, int percent) override {
        if (!progress_) {
            progress_ = frame().call("task.XStatusIndicatorFactory::createStatusIndicator");
            progress_->call("task.XStatusIndicator::start", text, 100);
        }
        progress_->call("task.XStatusIndicator::setValue", percent);
    }

    workbook::Carrier& carrier() override {
        if (!carrier_) {
            carrier_ = new_carrier(document(), fresh_->document());
        }
        return *carrier_;
    }

    std::optional<std::string> ask_name(std::string_view prompt, std::string_view usual) override {
        return request_->may_ask
                   ? std::optional(answer_to([&] { return ask_for_text(*office_, prompt, usual); }))
                   : std::nullopt;
    }

    std::optional<workbook::Choice> ask(const workbook::Question& question) override {
        return request_->may_ask
                   ? std::optional(answer_to([&] { return show_question(*office_, question); }))
                   : std::nullopt;
    }

    void tell(std::string_view message) override {
        if (!message.empty()) {
            told_.emplace_back(message);
        }
    }

    workbook::SheetEditor& editor() override {
        if (!editor_) {
            editor_ = new_sheet_editor(document());
        }
        return *editor_;
    }

private:
    /// A question that the user closed ends the command, and needs no message. A second window on
    /// the file takes edits while it is open, and what the command has read would then be stale.
    template <typename Ask>
    typename std::invoke_result_t<Ask>::value_type answer_to(const Ask& ask) {
        const auto was_edited = std::make_shared<std::atomic<bool>>(false);
        const Reference listener =
            new_listener({"com.sun.star.util.XModifyListener", any_listener},
                         [was_edited](std::string_view /*method*/, std::span<const Any> /*event*/) {
                             *was_edited = true;
                         });
        document().model().call("util.XModifyBroadcaster::addModifyListener", listener);
        auto answer = ask();
        remove_listener(document().model(), "util.XModifyBroadcaster::removeModifyListener",
                        listener);
        if (!answer) {
            throw Fault("");
        }
        if (*was_edited) {
            throw Fault(msg::command::changed_meanwhile);
        }
        return std::move(*answer);
    }

    /// The window that the command acts on, or the one that it has opened.
    const Any& frame() {
        if (!frame_) {
            frame_ = request_->frame ? *request_->frame : office_->frame();
        }
        return *frame_;
    }

    /// Some commands need none.
    Document& document() {
        if (!document_) {
            const workbook::Command* command = workbook::command_catalog().find(request_->command);
            document_.emplace(*office_, frame(), command != nullptr ? command->label() : "");
        }
        return *document_;
    }

    void open_as_new(std::string_view path) {
        note_closed_sidebars();
        frame_ = office_->desktop()
                     .call("frame.XComponentLoader::loadComponentFromURL", office_->packaged(path),
                           "_blank", 0, properties({{"AsTemplate", true}}))
                     .call("frame.XModel::getCurrentController")
                     .call("frame.XController::getFrame");
        offer_sidebar(*office_, *frame_);
    }

    void let_go() {
        editor_.reset();
        if (const std::optional<Any> progress = std::exchange(progress_, std::nullopt)) {
            progress->call("task.XStatusIndicator::end");
        }
    }

    void finish() {
        let_go();
        if (document_) {
            document_->keep_changes();
        }
        // To select inside the Undo step would cut the step to its last 100 changes.
        if (to_select_) {
            select_area(document(), *to_select_);
        }
    }

    /// Undo has nothing to take back in it.
    void finish_new_workbook(bool holds_work) {
        finish();
        if (document_) {
            const Any& model = document_->model();
            model.call("document.XUndoManagerSupplier::getUndoManager")
                .call("document.XUndoManager::clear");
            model.call("util.XModifiable::setModified", holds_work);
        }
    }

    Outcome refuse(std::string reason) {
        if (fresh_) {
            try {
                fresh_->finish_new_workbook(false);
                fresh_->frame().call("util.XCloseable::close", true);
            } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): it has gone.
            }
        }
        let_go();
        if (document_) {
            document_->take_back_changes();
        }
        return {std::move(reason), true};
    }

    const Office* office_;
    const Request* request_;
    std::vector<std::string> told_;
    std::optional<Area> to_select_;
    std::optional<Any> frame_;
    std::optional<Any> calculator_;
    std::optional<Document> document_;
    std::unique_ptr<workbook::SheetEditor> editor_;
    std::optional<Any> progress_;
    std::unique_ptr<CalcHost> fresh_; // for a workbook that the command has opened
    std::unique_ptr<workbook::Carrier> carrier_;
};

} // namespace

Outcome run_command(const Office& office, const Request& request) {
    Outcome outcome = CalcHost(office, request).run([&request](workbook::Host& host) {
        return workbook::command_catalog().run(request.command, host);
    });
    if (!outcome.is_refusal) {
        show_receipt(office, outcome.frame, outcome.receipt);
    }
    return outcome;
}

void run_and_tell(const Office& office, const Request& request) {
    if (const Outcome outcome = run_command(office, request); !outcome.message.empty()) {
        office.show_message(outcome.message, outcome.is_refusal);
    }
}

void change_quietly(const Office& office, const Any& frame,
                    const std::function<void(workbook::Host&)>& change) {
    const Request request{.command = "", .may_ask = false, .frame = frame};
    CalcHost(office, request).run([&change](workbook::Host& host) {
        change(host);
        return std::string();
    });
}

void with_host(const Office& office, const Any& frame,
               const std::function<void(workbook::Host&)>& read) {
    const Request request{.command = "", .may_ask = false, .frame = frame};
    CalcHost host(office, request);
    read(host);
}

} // namespace starwright::uno
