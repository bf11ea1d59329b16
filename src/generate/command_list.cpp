// The manual's list of the commands.

#include "base/join.hpp"
#include "generate/documents.hpp"
#include "workbook/command.hpp"

namespace starwright::generate {
namespace {

std::string command_list() {
    std::string rows;
    for (const workbook::Command& command : workbook::command_catalog().commands()) {
        std::string submenu(workbook::submenu_of(command.section));
        std::erase(submenu, '~');
        rows += cat("| ", submenu, submenu.empty() ? "" : " > ", command.label(), " | ",
                    command.key, " | ", command.help, " | `", command.name, "`",
                    command.takes.empty() ? "" : cat(", with ", command.takes), " |\n");
    }
    return cat("<!-- Generated from src/workbook/commands by scripts/regenerate. -->\n"
               "# The Starwright menu\n\n"
               "[Commands](commands.md) says what they act on. On a Mac, Ctrl is Cmd and Alt is "
               "Option.\n\n"
               "| Command | Key | What it does | Name and argument |\n|---|---|---|---|\n",
               rows);
}

const Document command_list_document("source/docs/menu.md", command_list);

} // namespace
} // namespace starwright::generate
