// A command, declared once. The menu, the toolbar, the keys, the Tabbed interface's buttons and the
// manual's list are generated from the catalog's commands.
#pragma once

#include "sheet/host.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace starwright::sheet {

inline constexpr std::string_view commands_service = "org.starwright.Commands";

/// With this argument, a command of the section `documents` opens its workbook's example.
inline constexpr std::string_view example_argument = "example";

/// The menu's sections, from the top. Within one, commands stand as they were added.
enum class Section { share, move, shape, bin, workbook, documents, help };

struct Command {
    std::string_view name;  // ends its URL, which users bind keys to
    std::string_view title; // a ~ stands before the menu's underlined letter
    std::string_view help;
    Section section;
    std::string_view icon{};     // SVG elements on 24 by 24 units; with one, it is on the toolbar
    std::string_view key{};      // such as "Ctrl+Alt+Shift+K"
    std::string_view menu_url{}; // in place of its own, to work even if the library has not loaded

    /// Refuses by throwing `InputError`.
    std::function<void(Host&)> body;

    /// In place of `body`, for a URL that ends in NAME=ARGUMENT. Most commands take none.
    std::function<void(Host&, std::string_view argument)> body_with_argument{};

    /// The title without its ~ and its closing dots.
    [[nodiscard]] std::string label() const {
        std::string text(title.substr(0, title.find("...")));
        std::erase(text, '~');
        return text;
    }
};

/// What paste-ship, copy-post, copy-picture and save-picture do on one kind of sheet. The first
/// subject that is in front is used. Where it has no such body, the command is refused.
struct Subject {
    bool (*is_in_front)(Host& host);

    /// `text` is the clipboard's: normalised, not blank, and within `most_characters`.
    void (*paste)(Host& host, std::string_view text) = nullptr;
    std::string (*post)(Host& host) = nullptr;
    Picture (*picture)(Host& host) = nullptr;
};

} // namespace starwright::sheet
