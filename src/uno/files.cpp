#include "uno/files.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "messages/command.hpp"
#include "messages/file.hpp"
#include "uno/object.hpp"

#include <memory>

namespace starwright::uno {
namespace {

std::string_view last_of_path(std::string_view url) {
    return url.substr(url.rfind('/') + 1);
}

} // namespace

std::string safe_name(std::string_view name) {
    std::string safe(first_characters(name, 80));
    std::ranges::replace_if(
        safe,
        [](char c) {
            return has_any("\\/:*?\"'<>[]|.\t\n", {&c, 1});
        },
        ' ');
    return trim(safe).empty() ? say(msg::command::unnamed_picture) : std::string(trim(safe));
}

std::string ask_where(const Office& office, std::string_view title, std::string_view name,
                      std::span<const FileKind> kinds) {
    constexpr int save_with_extension = 10; // TemplateDescription.FILESAVE_AUTOEXTENSION
    constexpr int extension_box = 100;      // ExtendedFilePickerElementIds.CHECKBOX_AUTOEXTENSION
    const Any picker =
        office.create("ui.dialogs.FilePicker", std::array{short_of(save_with_extension)});
    const auto label_of = [](const FileKind& kind) {
        return cat(kind.label, " (", kind.ending, ")");
    };
    picker.call("ui.dialogs.XExecutableDialog::setTitle", title);
    for (const FileKind& kind : kinds) {
        picker.call("ui.dialogs.XFilterManager::appendFilter", label_of(kind),
                    cat("*", kind.ending));
    }
    picker.call("ui.dialogs.XFilterManager::setCurrentFilter", label_of(kinds.front()));
    picker.call("ui.dialogs.XFilePickerControlAccess::setValue", extension_box, 0, true);
    picker.call("ui.dialogs.XFilePicker::setDefaultName", safe_name(name));
    if (picker.call("ui.dialogs.XExecutableDialog::execute").whole() == 0) {
        return "";
    }
    const std::vector<Any> files = picker.call("ui.dialogs.XFilePicker2::getSelectedFiles").items();
    return files.empty() ? "" : files.front().text();
}

std::optional<Destination> choose_file(const Office& office, std::string_view url,
                                       std::string_view title, std::string_view name,
                                       std::span<const FileKind> kinds) {
    const Destination file{url.empty() ? ask_where(office, title, name, kinds) : cat(url),
                           url.empty()};
    std::vector<std::string> endings;
    for (const FileKind& kind : kinds) {
        if (file.url.empty() || lower_case(file.url).ends_with(kind.ending)) {
            return file.url.empty() ? std::nullopt : std::optional(file);
        }
        endings.emplace_back(kind.ending);
    }
    throw Fault(msg::file::wrong_ending, either(endings));
}

/// LibreOffice passes over some failures to write, so the size is checked.
void write_file(const Office& office, const Destination& file, const Any& stream) {
    const int size = stream.call("io.XInputStream::available").whole();
    const Any files = office.create("ucb.SimpleFileAccess");
    const auto works = [&files](std::string_view method, const auto&... given) {
        try {
            const Any answer = files.call(method, given...);
            return answer.holds(typelib_TypeClass_VOID) || answer.flag();
        } catch (const Failure&) {
            return false;
        }
    };
    const auto exists = [&works](std::string_view url) {
        return works("ucb.XSimpleFileAccess::exists", url);
    };
    if (exists(file.url) &&
        (!file.may_replace || works("ucb.XSimpleFileAccess::isFolder", file.url))) {
        throw Fault(msg::file::exists, last_of_path(file.url));
    }
    std::string part = file.url + ".part";
    while (exists(part)) {
        part += "1";
    }
    const std::string_view folder = std::string_view(file.url).substr(0, file.url.rfind('/') + 1);
    const bool is_written = works("ucb.XSimpleFileAccess::isFolder", folder) &&
                            works("ucb.XSimpleFileAccess2::writeFile", part, stream);
    if (!exists(part)) {
        throw Fault(msg::file::no_folder);
    }
    const bool is_whole =
        is_written && files.call("ucb.XSimpleFileAccess::getSize", part).whole() == size;
    if (!is_whole || !works("ucb.XSimpleFileAccess::move", part, file.url) || exists(part)) {
        works("ucb.XSimpleFileAccess::kill", part);
        throw is_whole ? Fault(msg::file::in_use, last_of_path(file.url))
                       : Fault(msg::file::disk_full);
    }
}

/// A filter closes its stream, and LibreOffice 7.0's own then gives no bytes back.
std::string written_by(const std::function<void(const Any& stream)>& write) {
    const auto written = std::make_shared<std::string>();
    write(new_object({"com.sun.star.io.XOutputStream"},
                     [written](std::string_view method, std::span<const Any> given) {
                         if (method == "writeBytes") {
                             written->append(given[0].bytes());
                         }
                         return Any();
                     }));
    return *written;
}

} // namespace starwright::uno
