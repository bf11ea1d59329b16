// The commands that open something: each template, and the manual.

#include "base/text.hpp"
#include "sheet/commands/families.hpp"
#include "words/commands.hpp"

namespace starwright::sheet {

void add_document_commands(Catalog& catalog) {
    // A template's file has its command's name, without "new-".
    const auto add_template = [&catalog](std::string_view name, std::string_view title,
                                         std::string_view help) {
        const std::string_view file = name.substr(name.find('-') + 1);
        const auto open_example = [name, file](Host& host, std::string_view argument) {
            if (lower_case(trim(argument)) != example_argument) {
                throw InputError(words::no_such_argument(name, argument));
            }
            host.open_example(file);
        };
        catalog.add(Command{.name = name,
                            .title = title,
                            .help = help,
                            .section = Section::documents,
                            .body = [file](Host& host) { host.open_template(file); },
                            .body_with_argument = open_example});
    };
    add_template("new-build-sheet", "New Grid ~Build Sheet",
                 "Opens an empty workbook for drawing grid ships.");
    add_template("new-game-table", "New ~Game Master's Table",
                 "Opens an empty workbook for running a battle of grid ships.");
    add_template("new-ssd-sheet", "New ~SSD Sheet",
                 "Opens an empty workbook for one Star Fleet Battles ship.");
    add_template("new-shipyard", "New Ship~yard",
                 "Opens an empty workbook for a whole empire of Star Fleet Battles ships.");
    add_template("new-fleet-roster", "New Fleet ~Roster",
                 "Opens an empty list of ships and their stats.");

    catalog.add(Command{
        .name = "new-start-here",
        .title = "Start ~Here and Self-Test",
        .help = "Opens the workbook that checks the install and shows every function.",
        .section = Section::help,
        .menu_url =
            "vnd.sun.star.extension://org.starwright.calc/templates/Starwright/start-here.ots",
        .body = [](Host& host) { host.open_template("start-here"); }});
    catalog.add(Command{.name = "manual",
                        .title = "Manua~l",
                        .help = "Opens this manual in your web browser. It needs no network.",
                        .section = Section::help,
                        .body = [](Host& host) { host.open_manual(); }});
}

} // namespace starwright::sheet
