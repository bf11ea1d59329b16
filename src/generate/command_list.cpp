// The manual's list of the commands.

#include "base/join.hpp"
#include "generate/documents.hpp"

namespace starwright::generate {
namespace {

std::string command_list(const sheet::Catalog& catalog) {
    std::string rows;
    for (const sheet::Command& command : catalog.commands()) {
        rows += cat("| ", command.label(), " | ", command.key, " | ", command.help, " | `",
                    command.name, "` |\n");
    }
    return cat("<!-- Generated from src/sheet/commands by scripts/regenerate. -->\n"
               "# The Starwright menu\n\n"
               "[Commands](commands.md) says what they act on. On a Mac, Ctrl is Cmd and Alt is "
               "Option.\n\n"
               "| Command | Key | What it does | Name |\n|---|---|---|---|\n",
               rows);
}

const Document command_list_document("source/docs/menu.md", command_list);

} // namespace
} // namespace starwright::generate
