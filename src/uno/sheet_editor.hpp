#pragma once

#include "uno/document.hpp"
#include "workbook/sheet_editor.hpp"

#include <memory>

namespace starwright::uno {

/// `document` outlives it.
std::unique_ptr<workbook::SheetEditor> new_sheet_editor(Document& document);

/// Enters again each formula and named expression in which Calc did not know one of our functions,
/// as in an .xlsx that LibreOffice 26.8 saved with Starwright 0.2.0. Gives how many there were.
int respell_functions(Document& document);

} // namespace starwright::uno
