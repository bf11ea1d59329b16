// The commands for a whole workbook.

#include "messages/mend.hpp"
#include "messages/receipt.hpp"
#include "messages/upgrade.hpp"
#include "workbook/commands/families.hpp"
#include "workbook/example/example.hpp"
#include "workbook/mend/mend.hpp"
#include "workbook/upgrade/upgrade.hpp"

namespace starwright::workbook {
namespace {

std::string mend(const Invocation& call) {
    Host& host = call.host;
    const int respelled = host.editor().respell_functions();
    PlannedTabs found = find_planned_tabs(host);
    if (!found.tabs.empty() || !found.garbled.empty()) {
        mend_tabs(host, std::move(found));
    } else if (respelled > 0) {
        host.editor().recalculate();
    } else {
        throw Fault(has_first_layout(host) ? msg::upgrade::needed : msg::mend::nothing_to_mend);
    }
    return say(msg::receipt::mended);
}

} // namespace

void add_workbook_commands(CommandCatalog& catalog) {
    catalog.add({.name = "clear-example",
                 .title = "Clear the E~xample",
                 .help = "Clears the invented ships from an example. A ship that you changed at "
                         "all is yours, and stays.",
                 .section = Section::workbook,
                 .works_on = every_tab,
                 .body = [](const Invocation& call) {
                     if (!clear_example(call.host)) {
                         throw Fault(msg::mend::no_example);
                     }
                     return say(msg::receipt::cleared_example);
                 }});
    catalog.add({.name = "mend",
                 .title = "Mend Wor~kbook",
                 .help = "Puts back a workbook's own formulas, formats and names, extends its "
                         "lists to new rows, and recalculates. It keeps all that you typed.",
                 .section = Section::tools,
                 .works_on = any_workbook,
                 .body = mend});
    catalog.add({.name = "upgrade",
                 .title = "~Upgrade This Workbook",
                 .help = "Opens a new workbook of today's layout, with all that was typed in an "
                         "older one. The old file stays as it is.",
                 .section = Section::upgrade,
                 .works_on = any_workbook,
                 .body = [](const Invocation& call) {
                     upgrade(call.host);
                     return say(msg::upgrade::done);
                 }});
}

} // namespace starwright::workbook
