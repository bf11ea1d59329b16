#include "uno/sheet_editor.hpp"

#include "messages/mend.hpp"
#include "workbook/formula/references.hpp"

namespace starwright::uno {
namespace {

struct Misspelt {
    int column;
    int row;
};

std::vector<Misspelt> misspelt_cells(const Any& tab) {
    const Any blocks = tab.call("sheet.XCellRangesQuery::queryContentCells", formula_cells);
    std::vector<Misspelt> found;
    const int count = blocks.call("container.XIndexAccess::getCount").whole();
    for (int index = 0; index < count; ++index) {
        const Any block = blocks.call("container.XIndexAccess::getByIndex", index);
        const Any corner = block.call("sheet.XCellRangeAddressable::getRangeAddress");
        int row = corner.field("StartRow").whole();
        for (const Any& line : block.call("sheet.XCellRangeFormula::getFormulaArray").items()) {
            int column = corner.field("StartColumn").whole();
            for (const Any& cell : line.items()) {
                if (const std::string formula = cell.text();
                    workbook::respelt(formula) != formula) {
                    found.push_back({column, row});
                }
                ++column;
            }
            ++row;
        }
    }
    return found;
}

/// False for the later cells of an array, which was entered with its first.
bool respell_cell(const Any& tab, Misspelt place) {
    const Any cell = tab.call("table.XCellRange::getCellByPosition", place.column, place.row);
    const std::string formula = cell.call("table.XCell::getFormula").text();
    const std::string mended = workbook::respelt(formula);
    if (mended == formula) {
        return false;
    }
    if (formula.starts_with('{')) {
        const Any array = tab.call("sheet.XSpreadsheet::createCursorByRange", cell);
        array.call("sheet.XSheetCellCursor::collapseToCurrentArray");
        array.call("sheet.XArrayFormulaRange::setArrayFormula",
                   mended.substr(1, mended.size() - 2));
    } else {
        cell.call("table.XCell::setFormula", mended);
    }
    return true;
}

int respell_cells(Document& document, const Any& tab) {
    const std::vector<Misspelt> places = misspelt_cells(tab);
    if (places.empty()) {
        return 0;
    }
    document.begin_change();
    const bool guarded = tab.call("util.XProtectable::isProtected").flag();
    try {
        tab.call("util.XProtectable::unprotect", "");
    } catch (const Failure&) {
        throw Fault(msg::mend::password_stops_mending,
                    tab.call("container.XNamed::getName").text());
    }
    int count = 0;
    for (const Misspelt place : places) {
        count += respell_cell(tab, place) ? 1 : 0;
    }
    if (guarded) {
        tab.call("util.XProtectable::protect", "");
    }
    return count;
}

/// `owner` is the document or a tab.
int respell_names(Document& document, const Any& owner) {
    const Any names = owner.get("NamedRanges");
    int count = 0;
    for (const Any& name : names.call("container.XNameAccess::getElementNames").items()) {
        const Any named = names.call("container.XNameAccess::getByName", name);
        const std::string content = named.call("sheet.XNamedRange::getContent").text();
        if (const std::string mended = workbook::respelt(content); mended != content) {
            document.begin_change();
            named.call("sheet.XNamedRange::setContent", mended);
            ++count;
        }
    }
    return count;
}

} // namespace

int respell_functions(Document& document) {
    const Any tabs = document.model().call("sheet.XSpreadsheetDocument::getSheets");
    int count = respell_names(document, document.model());
    for (int index = 0; index < tabs.call("container.XIndexAccess::getCount").whole(); ++index) {
        const Any tab = document.sheet_at(index);
        count += respell_names(document, tab);
        count += respell_cells(document, tab);
    }
    return count;
}

} // namespace starwright::uno
