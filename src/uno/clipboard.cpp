#include "uno/clipboard.hpp"

#include "uno/dispatch.hpp"
#include "uno/object.hpp"
#include "uno/pictures.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <atomic>

namespace starwright::uno {
namespace {

constexpr std::string_view plain_text = "text/plain;charset=utf-16";

/// Counts our copies, and holds the number of the one on the clipboard, or 0.
std::atomic<int> copies_made = 0;
std::atomic<int> copy_on_clipboard = 0;

Any system_clipboard(const Office& office) {
    return office.create("datatransfer.clipboard.SystemClipboard");
}

Any flavour(std::string_view mime_type, Type content) {
    return structure("datatransfer.DataFlavor",
                     {{"MimeType", mime_type},
                      {"DataType", Any(&content, simple_type<typelib_TypeClass_TYPE>())}});
}

/// Each content is named by its MIME type. Other programs' requests may come on another thread, so
/// all is made first, and never changes.
void offer(const Office& office, std::vector<Named> contents) {
    std::vector<Any> each;
    each.reserve(contents.size());
    for (const Named& content : contents) {
        each.push_back(flavour(content.name, content.value.type()));
    }
    const Any flavours = sequence("[]com.sun.star.datatransfer.DataFlavor", each);
    const auto methods = [flavours, contents = std::move(contents)](
                             std::string_view method, std::span<const Any> arguments) -> Any {
        if (method == "getTransferDataFlavors") {
            return flavours;
        }
        const auto found =
            std::ranges::find(contents, arguments[0].field("MimeType").text(), &Named::name);
        if (method == "isDataFlavorSupported") {
            return found != contents.end();
        }
        if (found == contents.end()) {
            throw PlainException("com.sun.star.datatransfer.UnsupportedFlavorException");
        }
        return found->value;
    };
    const int copy = copy_on_clipboard = ++copies_made;
    const auto on_losing = [copy](std::string_view /*method*/, std::span<const Any> /*given*/) {
        int lost = copy;
        copy_on_clipboard.compare_exchange_strong(lost, 0);
    };
    system_clipboard(office).call(
        "datatransfer.clipboard.XClipboard::setContents",
        new_object({"com.sun.star.datatransfer.XTransferable"}, methods),
        new_listener({"com.sun.star.datatransfer.clipboard.XClipboardOwner"}, on_losing));
}

} // namespace

std::optional<std::string> clipboard_text(const Office& office) {
    const Any contents =
        system_clipboard(office).call("datatransfer.clipboard.XClipboard::getContents");
    const Any wanted = flavour(plain_text, simple_type<typelib_TypeClass_STRING>());
    if (!contents.offers("datatransfer.XTransferable") ||
        !contents.call("datatransfer.XTransferable::isDataFlavorSupported", wanted).flag()) {
        return std::nullopt;
    }
    try {
        std::string text =
            contents.call("datatransfer.XTransferable::getTransferData", wanted).text();
        return text.empty() ? std::nullopt : std::optional(std::move(text));
    } catch (const Failure&) { // Under plain X11, an empty text may be offered and then withheld.
        return std::nullopt;
    }
}

void copy_text(const Office& office, std::string_view text) {
    std::string lines(text);
#ifdef _WIN32
    boost::replace_all(lines, "\n", "\r\n");
#endif
    offer(office, {{plain_text, lines}});
}

void copy_picture(const Office& office, std::string_view svg) {
    std::vector<Named> contents{{"image/png", exported(office, svg, "image/png")}};
#ifdef _WIN32
    // Windows gives other programs a picture only from this.
    contents.push_back({R"(application/x-openoffice-bitmap;windows_formatname="Bitmap")",
                        exported(office, svg, "image/x-MS-bmp")});
#endif
    offer(office, std::move(contents));
}

void leave_clipboard_behind(const Office& office) {
    if (copy_on_clipboard.exchange(0) == 0) {
        return;
    }
    if (const Any clipboard = system_clipboard(office);
        clipboard.offers("datatransfer.clipboard.XFlushableClipboard")) {
        clipboard.call("datatransfer.clipboard.XFlushableClipboard::flushClipboard");
    }
}

} // namespace starwright::uno
