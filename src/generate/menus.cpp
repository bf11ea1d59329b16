// The commands' places in Calc: the menu and the keys.

#include "base/join.hpp"
#include "base/text.hpp"
#include "generate/configuration.hpp"
#include "generate/documents.hpp"
#include "workbook/command.hpp"

#include <algorithm>
#include <utility>

namespace starwright::generate {
namespace {

using workbook::Command;

constexpr std::string_view calc_module = "com.sun.star.sheet.SpreadsheetDocument";
constexpr std::string_view extension_id = "org.starwright.calc";

std::string item(std::string_view command, std::string_view title) {
    return property("URL", workbook::address_of(command), false) + property("Title", title) +
           property("Target", "_self", false) + property("Context", calc_module, false);
}

/// The entries of one menu. LibreOffice sorts them by name.
class Entries {
public:
    void add(std::string_view properties) { nodes_ += member(cat("m", place_++), properties); }

    /// With a separator before it, if it starts another section.
    void add(std::string_view properties, workbook::Section section) {
        if (std::exchange(section_, section) != section && !nodes_.empty()) {
            add(property("URL", "private:separator", false));
        }
        add(properties);
    }

    [[nodiscard]] std::string titled(std::string_view title) const {
        return property("Title", title) + property("Context", calc_module, false) +
               group("Submenu", nodes_);
    }

private:
    std::string nodes_;
    int place_ = 100;
    workbook::Section section_{};
};

std::string menu_item(const Command& command) {
    if (command.name == "put") {
        Entries parts;
        for (const auto& [address, title] : workbook::parts_to_put({})) {
            parts.add(item(address, title));
        }
        return parts.titled(command.title);
    }
    if (command.menu_url.empty()) {
        return item(command.name, command.title);
    }
    return property("URL", command.menu_url, false) + property("Title", command.title) +
           property("Target", "_blank", false);
}

std::string addons() {
    Entries menu;
    Entries examples;
    for (std::span<const Command> rest = workbook::command_catalog().commands();
         rest.front().section != workbook::Section::none;) {
        const workbook::Section section = rest.front().section;
        const std::string_view title = workbook::submenu_of(section);
        if (title.empty()) {
            menu.add(menu_item(rest.front()), section);
            rest = rest.subspan(1);
            continue;
        }
        Entries submenu;
        for (; workbook::submenu_of(rest.front().section) == title; rest = rest.subspan(1)) {
            submenu.add(menu_item(rest.front()), rest.front().section);
            if (rest.front().section == workbook::Section::documents) {
                examples.add(item(cat(rest.front().name, "=", workbook::example_argument),
                                  rest.front().title));
            }
        }
        menu.add(submenu.titled(title));
        if (section == workbook::Section::documents) {
            menu.add(examples.titled("~Open an Example"));
        }
    }
    return configuration(
        "org.openoffice.Office", "Addons",
        group("AddonUI", group("OfficeMenuBar", member(extension_id, menu.titled("Starwri~ght")))));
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

std::string accelerators() {
    std::string keys;
    for (const Command& command : workbook::command_catalog().commands()) {
        if (!command.key.empty()) {
            keys += member(key_code(command.key),
                           property("Command", workbook::address_of(command.name)));
        }
    }
    return configuration("org.openoffice.Office", "Accelerators",
                         group("PrimaryKeys", group("Modules", group(calc_module, keys))));
}

Files menus() {
    return {{"package/Addons.xcu", addons()}, {"package/Accelerators.xcu", accelerators()}};
}

const Document menus_document(menus);

} // namespace
} // namespace starwright::generate
