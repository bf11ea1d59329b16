// A command, declared once. The menu, the keys, the sidebar's buttons and the manual's list all
// come from the catalog's commands.
#pragma once

#include "grid/model/parts.hpp"
#include "workbook/host.hpp"
#include "workbook/place.hpp"

#include <functional>

namespace starwright::workbook {

inline constexpr std::string_view commands_service = "org.starwright.Commands";

/// With this argument, a command of the section `documents` opens its workbook's example.
inline constexpr std::string_view example_argument = "example";

/// With this one, a command that shares a roster's list shares the selected ships.
inline constexpr std::string_view selected_argument = "selected";

/// The menu's sections, from the top. Within one, commands stand as they were added.
enum class Section {
    documents,
    upgrade,
    post,
    picture,
    parts,
    move,
    improve,
    bin,
    list,
    workbook,
    battle,
    rules,
    hand_out,
    tools,
    help,
    none
};

struct Invocation {
    Host& host;
    const Place& place;
    std::string_view argument; // what follows the = in its address
};

struct Command {
    std::string_view name;  // ends its URL, which users bind keys to
    std::string_view title; // a ~ stands before the menu's underlined letter
    std::string_view help;
    Section section;

    /// Where it works. With none, it needs no spreadsheet.
    Tabs works_on{};

    /// A command that does the same job on some tab where this one does not work.
    std::string_view counterpart{};

    std::string_view takes{};    // the manual's word for its argument, if it has one
    std::string_view key{};      // such as "Ctrl+Alt+Shift+K"
    std::string_view menu_url{}; // in place of its own, to work even if the library has not loaded

    /// Gives its receipt: what it did, in a line. It refuses by throwing `Fault`.
    std::function<std::string(const Invocation&)> body;

    /// The title without its ~ and its closing dots.
    [[nodiscard]] std::string label() const {
        std::string text(title.substr(0, title.find("...")));
        std::erase(text, '~');
        return text;
    }
};

/// The title of the submenu that holds a section, with its ~. Blank at the menu's top level.
std::string_view submenu_of(Section section);

/// "service:org.starwright.Commands?put=BR"
std::string address_of(std::string_view command);

class CommandCatalog {
public:
    void add(Command command);

    /// In the menu's order.
    [[nodiscard]] std::span<const Command> commands() const { return commands_; }

    /// Each takes NAME or NAME=ARGUMENT. `run` gives the receipt. It throws `Fault` if there is no
    /// such command, or it does not work where the player is.
    [[nodiscard]] const Command* find(std::string_view command) const;
    std::string run(std::string_view command, Host& host) const;

private:
    std::vector<Command> commands_;
};

const CommandCatalog& command_catalog();

/// For a menu: the command that puts each part, and its title.
std::vector<std::pair<std::string, std::string>> parts_to_put(const grid::Parts& parts);

} // namespace starwright::workbook
