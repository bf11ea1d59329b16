// The commands that open something: each template, and the manual.

#include "base/text.hpp"
#include "messages/command.hpp"
#include "messages/receipt.hpp"
#include "workbook/commands/families.hpp"
#include "workbook/rules/group.hpp"

namespace starwright::workbook {

void add_document_commands(CommandCatalog& catalog) {
    // A template's file has its command's name, without "new-".
    const auto add_template = [&catalog](std::string_view name, std::string_view title,
                                         std::string_view help) {
        const std::string_view file = name.substr(name.find('-') + 1);
        const auto open = [name, file](const Invocation& call) {
            const std::string workbook = command_catalog().find(name)->label();
            if (call.argument.empty()) {
                const std::string rules =
                    start_with_group_rules(call.host, call.host.open_template(file));
                return paragraph({say(msg::receipt::opened, workbook), rules});
            }
            if (lower_case(call.argument) != example_argument) {
                throw Fault(msg::command::no_such_argument, name, call.argument);
            }
            call.host.open_example(file);
            return say(msg::receipt::opened_example, workbook);
        };
        catalog.add({.name = name,
                     .title = title,
                     .help = help,
                     .section = Section::documents,
                     .takes = example_argument,
                     .body = open});
    };
    add_template("new-build-sheet", "Grid ~Build Sheet", "Draw, check and keep grid ships.");
    add_template("new-game-table", "~Game Master's Table", "Run a battle of grid ships.");
    add_template("new-ssd-sheet", "~SSD Sheet", "One Star Fleet Battles ship, from its boxes.");
    add_template("new-shipyard", "Ship~yard", "A whole empire of ships, box by box.");
    add_template("new-fleet-roster", "Fleet ~Roster", "A list of ships, from their totals.");

    catalog.add(Command{
        .name = "new-start-here",
        .title = "Start ~Here and Self-Test",
        .help = "Opens the workbook that checks the install and shows every function.",
        .section = Section::help,
        .menu_url =
            "vnd.sun.star.extension://org.starwright.calc/templates/Starwright/start-here.ots",
        .body = [](const Invocation& call) {
            call.host.open_template("start-here");
            return say(msg::receipt::opened_start_here);
        }});
    catalog.add(Command{.name = "manual",
                        .title = "Manua~l",
                        .help = "Opens the manual in your web browser. It needs no network.",
                        .section = Section::help,
                        .body = [](const Invocation& call) {
                            call.host.open_manual();
                            return say(msg::receipt::opened_manual);
                        }});
}

} // namespace starwright::workbook
