// `sheet::Host` for LibreOffice.

#include "uno/calc_host.hpp"

#include "base/input_error.hpp"
#include "base/join.hpp"
#include "sheet/catalog.hpp"
#include "uno/cells.hpp"
#include "uno/clipboard.hpp"
#include "uno/pictures.hpp"
#include "uno/print.hpp"
#include "uno/properties.hpp"
#include "uno/question.hpp"
#include "uno/workshop.hpp"
#include "words/commands.hpp"
#include "words/reason.hpp"

namespace starwright::uno {
namespace {

using sheet::Area;

class CalcHost : public sheet::Host {
public:
    CalcHost(const Office& office, const Request& request) : office_(&office), request_(&request) {}

    Outcome run() {
        try {
            sheet::catalog().run(request_->command, *this);
            workshop_.reset();
            if (document_) {
                document_->keep_changes();
            }
            // To select inside the Undo step would cut the step to its last 100 changes.
            if (to_select_) {
                select_area(document(), *to_select_);
            }
            return {join(told_, "\n\n")};
        } catch (const InputError& error) {
            return refuse(words::reason(error));
        } catch (const std::exception& error) {
            return refuse(words::command_failed(error.what()));
        }
    }

    std::optional<Area> named(std::string_view name) override {
        return named_area(document(), name);
    }
    Area selection() override { return selected_area(document()); }
    int active_sheet() override { return uno::active_sheet(document()); }
    void select(Area area) override { to_select_ = area; }
    sheet::Table read(Area area) override { return read_area(document(), area); }
    sheet::Table read_typed(Area area) override { return uno::read_typed(document(), area); }
    void write(Area area, const sheet::Table& cells) override {
        write_area(document(), area, cells);
    }

    std::string property(std::string_view name) override { return read_property(document(), name); }
    void set_property(std::string_view name, std::string_view text) override {
        write_property(document(), name, text);
    }

    std::optional<std::string> clipboard_text() override { return uno::clipboard_text(*office_); }
    void copy(std::string_view text) override { copy_text(*office_, text); }
    void copy(const sheet::Picture& picture) override { copy_picture(*office_, picture.svg); }
    void save(const sheet::Picture& picture) override {
        save_picture(*office_, picture, request_->file);
    }
    void print(const std::vector<sheet::Picture>& pages) override {
        preview_pages(*office_, pages);
    }

    void open_template(std::string_view name) override {
        open_as_new(cat("templates/Starwright/", name, ".ots"));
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
            throw InputError(words::no_browser(url));
        }
    }

    std::optional<sheet::Choice> ask(const sheet::Question& question) override {
        if (!request_->may_ask) {
            return std::nullopt;
        }
        const std::optional<sheet::Choice> choice = show_question(*office_, question);
        if (!choice) {
            throw InputError(""); // The user needs no telling.
        }
        return choice;
    }

    void tell(std::string_view message) override { told_.emplace_back(message); }

    sheet::Workshop& workshop() override {
        if (!workshop_) {
            workshop_ = new_workshop(document());
        }
        return *workshop_;
    }

private:
    /// Some commands need none.
    Document& document() {
        if (!document_) {
            document_.emplace(*office_, sheet::catalog().find_command(request_->command)->label());
        }
        return *document_;
    }

    void open_as_new(std::string_view path) const {
        office_->desktop().call("frame.XComponentLoader::loadComponentFromURL",
                                office_->packaged(path), "_blank", 0,
                                properties({{"AsTemplate", true}}));
    }

    Outcome refuse(std::string reason) {
        workshop_.reset();
        if (document_) {
            document_->take_back_changes();
        }
        return {std::move(reason), true};
    }

    const Office* office_;
    const Request* request_;
    std::vector<std::string> told_;
    std::optional<Area> to_select_;
    std::optional<Document> document_;
    std::unique_ptr<sheet::Workshop> workshop_;
};

} // namespace

Outcome run_command(const Office& office, const Request& request) {
    return CalcHost(office, request).run();
}

} // namespace starwright::uno
