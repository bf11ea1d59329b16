// The groups of commands, one file each.
#pragma once

#include "workbook/command.hpp"

namespace starwright::workbook {

void add_share_commands(CommandCatalog& catalog);
void add_edit_commands(CommandCatalog& catalog);
void add_design_commands(CommandCatalog& catalog);
void add_battle_commands(CommandCatalog& catalog);
void add_bin_commands(CommandCatalog& catalog);
void add_list_commands(CommandCatalog& catalog);
void add_draw_commands(CommandCatalog& catalog);
void add_advice_commands(CommandCatalog& catalog);
void add_sidebar_commands(CommandCatalog& catalog);
void add_shipyard_commands(CommandCatalog& catalog);
void add_workbook_commands(CommandCatalog& catalog);
void add_group_commands(CommandCatalog& catalog);
void add_document_commands(CommandCatalog& catalog);

} // namespace starwright::workbook
