// The commands' places in Calc: the menu, the toolbar, the Tabbed interface and the keys.

#include "base/join.hpp"
#include "base/text.hpp"
#include "generate/configuration.hpp"
#include "generate/documents.hpp"

#include <algorithm>

namespace starwright::generate {
namespace {

using sheet::Command;

constexpr std::string_view calc_module = "com.sun.star.sheet.SpreadsheetDocument";
constexpr std::string_view extension_id = "org.starwright.calc";

std::string url_of(const Command& command) {
    return cat("service:", sheet::commands_service, "?", command.name);
}

std::string icon_path(const Command& command) {
    return cat("icons/", command.name, ".svg");
}

std::string item(const Command& command, std::string_view title) {
    return property("URL", url_of(command), false) + property("Title", title) +
           property("Target", "_self", false) + property("Context", calc_module, false);
}

/// The commands that `describe` gives properties for, with a separator between sections. The item
/// `after_documents` ends that section.
template <typename Describe>
std::string items(const sheet::Catalog& catalog, Describe describe,
                  std::string_view after_documents = "") {
    std::string nodes;
    int place = 100; // LibreOffice sorts them by name.
    const Command* previous = nullptr;
    for (const Command& command : catalog.commands()) {
        const std::string properties = describe(command);
        if (properties.empty()) {
            continue;
        }
        if (previous != nullptr && previous->section != command.section) {
            if (previous->section == sheet::Section::documents && !after_documents.empty()) {
                nodes += member(cat("m", place++), after_documents);
            }
            nodes += member(cat("m", place++), property("URL", "private:separator", false));
        }
        nodes += member(cat("m", place++), properties);
        previous = &command;
    }
    return nodes;
}

std::string menu_item(const Command& command) {
    if (command.menu_url.empty()) {
        return item(command, command.title);
    }
    return property("URL", command.menu_url, false) + property("Title", command.title) +
           property("Target", "_blank", false);
}

/// A submenu, with an entry for each workbook's example.
std::string examples_item(const sheet::Catalog& catalog) {
    const auto example = [](Command command) -> std::string {
        if (command.section != sheet::Section::documents) {
            return "";
        }
        const std::string name = cat(command.name, "=", sheet::example_argument);
        command.name = name;
        return item(command, command.title.substr(std::string_view("New ").size()));
    };
    return property("Title", "Open an Example") + property("Context", calc_module, false) +
           group("Submenu", items(catalog, example));
}

std::string toolbar_item(const Command& command) {
    return command.icon.empty() ? "" : item(command, command.label());
}

/// The Tabbed interface hides the menu, so it has every command.
std::string tabbed_item(const Command& command) {
    return item(command, command.label()) + property("ControlType", "ImageButton", false) +
           property("Style", command.icon.empty() ? "Text" : "Icon", false);
}

std::string addons(const sheet::Catalog& catalog) {
    std::string images;
    for (const Command& command : catalog.commands()) {
        if (!command.icon.empty()) {
            const std::string file = "%origin%/" + icon_path(command);
            images +=
                member(cat(extension_id, ".", command.name),
                       property("URL", url_of(command), false) +
                           group("UserDefinedImages", property("ImageSmallURL", file, false) +
                                                          property("ImageBigURL", file, false)));
        }
    }
    const std::string menu = property("Title", "Starwri~ght") +
                             property("Context", calc_module, false) +
                             group("Submenu", items(catalog, menu_item, examples_item(catalog)));
    return configuration(
        "org.openoffice.Office", "Addons",
        group("AddonUI",
              cat(group("OfficeMenuBar", member(extension_id, menu)),
                  group("OfficeToolBar", member(extension_id, items(catalog, toolbar_item))),
                  group("OfficeNotebookBar", member(extension_id, items(catalog, tabbed_item))),
                  group("Images", images))));
}

/// Without this, the toolbar floats over the others, titled "Add-On 1".
std::string window_state() {
    const std::string state =
        cat(property("UIName", "Starwright"), property("Docked", "true", false),
            property("DockingArea", "0", false), property("DockPos", "0,2", false),
            property("Visible", "true", false));
    return configuration(
        "org.openoffice.Office.UI", "CalcWindowState",
        group(
            "UIElements",
            group("States", member(cat("private:resource/toolbar/addon_", extension_id), state))));
}

/// "Ctrl+Shift+Y" is Y_SHIFT_MOD1.
std::string key_code(std::string_view key) {
    const std::vector<std::string_view> keys = split(key, "+");
    const auto with = [&keys](std::string_view modifier, std::string_view code) {
        return std::ranges::count(keys, modifier) > 0 ? code : "";
    };
    return cat(upper_case(keys.back()), with("Shift", "_SHIFT"), with("Ctrl", "_MOD1"),
               with("Alt", "_MOD2"));
}

std::string accelerators(const sheet::Catalog& catalog) {
    std::string keys;
    for (const Command& command : catalog.commands()) {
        if (!command.key.empty()) {
            keys += member(key_code(command.key), property("Command", url_of(command)));
        }
    }
    return configuration("org.openoffice.Office", "Accelerators",
                         group("PrimaryKeys", group("Modules", group(calc_module, keys))));
}

Files menus(const sheet::Catalog& catalog) {
    Files files{{"package/Addons.xcu", addons(catalog)},
                {"package/CalcWindowState.xcu", window_state()},
                {"package/Accelerators.xcu", accelerators(catalog)}};
    for (const Command& command : catalog.commands()) {
        if (!command.icon.empty()) {
            files["package/" + icon_path(command)] =
                cat(R"(<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48" )"
                    R"(viewBox="0 0 24 24">)",
                    command.icon, "</svg>\n");
        }
    }
    return files;
}

const Document menus_document(menus);

} // namespace
} // namespace starwright::generate
