// `sheet::Host` for LibreOffice, and the running of a command against it.

#include "uno/commands.hpp"

#include "base/input_error.hpp"
#include "base/join.hpp"
#include "sheet/catalog.hpp"
#include "uno/cells.hpp"
#include "uno/clipboard.hpp"
#include "uno/object.hpp"
#include "uno/pictures.hpp"
#include "uno/print.hpp"
#include "uno/workshop.hpp"
#include "words/commands.hpp"
#include "words/reason.hpp"

#include <algorithm>

namespace starwright::uno {
namespace {

using sheet::Area;

struct Outcome {
    std::string message;
    bool is_refusal = false;
};

class CalcHost : public sheet::Host {
public:
    /// With a `file`, a picture is saved there unasked.
    CalcHost(const Office& office, std::string command, std::string file)
        : office_(&office), command_(std::move(command)), file_(std::move(file)) {}

    Outcome run() {
        try {
            sheet::catalog().run(command_, *this);
            if (document_) {
                document_->keep_changes();
            }
            return {told_};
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
    void select(Area area) override { select_area(document(), area); }
    sheet::Table read(Area area) override { return read_area(document(), area); }
    void write(Area area, const sheet::Table& cells) override {
        write_area(document(), area, cells);
    }

    std::optional<std::string> clipboard_text() override { return uno::clipboard_text(*office_); }
    void copy(std::string_view text) override { copy_text(*office_, text); }
    void copy(const sheet::Picture& picture) override { copy_picture(*office_, picture.svg); }
    void save(const sheet::Picture& picture) override { save_picture(*office_, picture, file_); }
    void print(const std::vector<sheet::Picture>& pages) override {
        preview_pages(*office_, pages);
    }

    void open_template(std::string_view name) override {
        office_->desktop().call("frame.XComponentLoader::loadComponentFromURL",
                                office_->packaged(cat("templates/Starwright/", name, ".ots")),
                                "_blank", 0, properties({{"AsTemplate", true}}));
    }

    void open_manual() override {
        constexpr int only_urls = 1;
        const std::string url = office_->packaged("manual/index.html");
        try {
            office_->create("system.SystemShellExecute")
                .call("system.XSystemShellExecute::execute", url, "", only_urls);
        } catch (const Failure&) {
            throw InputError(words::no_browser(url));
        }
    }

    void tell(std::string_view message) override { told_ = message; }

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
            const auto commands = sheet::catalog().commands();
            document_.emplace(
                *office_, std::ranges::find(commands, command_, &sheet::Command::name)->label());
        }
        return *document_;
    }

    Outcome refuse(std::string reason) {
        workshop_.reset();
        if (document_) {
            document_->take_back_changes();
        }
        return {std::move(reason), true};
    }

    const Office* office_;
    std::string command_;
    std::string file_;
    std::string told_;
    std::optional<Document> document_;
    std::unique_ptr<sheet::Workshop> workshop_;
};

std::string named_text(const Any& named_values, std::string_view name) {
    for (const Any& each : named_values.items()) {
        if (each.field("Name").text() == name) {
            return each.field("Value").text();
        }
    }
    return "";
}

} // namespace

Reference new_commands(uno_Interface* context) {
    // The menu calls `trigger`. A script may call `execute`, which gives the message in place of
    // showing it.
    const auto methods = [office = Office(share(context))](std::string_view method,
                                                           std::span<const Any> arguments) -> Any {
        const Any& given = arguments[0];
        if (method == "execute") {
            return CalcHost(office, named_text(given, "Command"), named_text(given, "File"))
                .run()
                .message;
        }
        const Outcome outcome = CalcHost(office, given.text(), "").run();
        if (!outcome.message.empty()) {
            office.show_message(outcome.message, outcome.is_refusal);
        }
        return {};
    };
    return new_object({"com.sun.star.task.XJobExecutor", "com.sun.star.task.XJob"}, methods);
}

} // namespace starwright::uno
