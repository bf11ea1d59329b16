// The groups of commands, one file each.
#pragma once

#include "base/input_error.hpp"
#include "sheet/catalog.hpp"

namespace starwright::sheet {

void add_share_commands(Catalog& catalog);
void add_edit_commands(Catalog& catalog);
void add_design_commands(Catalog& catalog);
void add_bin_commands(Catalog& catalog);
void add_battle_commands(Catalog& catalog);
void add_shipyard_commands(Catalog& catalog);
void add_workbook_commands(Catalog& catalog);
void add_document_commands(Catalog& catalog);

} // namespace starwright::sheet
