#include "uno/cells.hpp"

#include "base/input_error.hpp"
#include "uno/values.hpp"
#include "words/commands.hpp"

#include <algorithm>

namespace starwright::uno {
namespace {

using sheet::Area;

Area address_of(const Any& range) {
    return area_of(range.call("sheet.XCellRangeAddressable::getRangeAddress"));
}

Any active(const Document& document) {
    return document.controller().call("sheet.XSpreadsheetView::getActiveSheet");
}

/// Without the rows and columns past the sheet's last filled cell: users select whole columns.
Area used_part(const Document& document, Area area) {
    const Any cursor = document.sheet_at(area.sheet).call("sheet.XSpreadsheet::createCursor");
    cursor.call("sheet.XUsedAreaCursor::gotoEndOfUsedArea", false);
    const Area last = address_of(cursor);
    area.height = std::clamp(last.bottom() - area.top + 1, 1, area.height);
    area.width = std::clamp(last.right() - area.left + 1, 1, area.width);
    return area;
}

} // namespace

int active_sheet(const Document& document) {
    return address_of(active(document)).sheet;
}

std::optional<Area> named_area(const Document& document, std::string_view name) {
    for (const Any& owner : {active(document), document.model()}) {
        const Any names = owner.get("NamedRanges");
        if (names.call("container.XNameAccess::hasByName", name).flag()) {
            const Any cells = names.call("container.XNameAccess::getByName", name)
                                  .call("sheet.XCellRangeReferrer::getReferredCells");
            return cells.offers("sheet.XCellRangeAddressable") ? std::optional(address_of(cells))
                                                               : std::nullopt;
        }
    }
    return std::nullopt;
}

Area selected_area(const Document& document) {
    const Any selection = document.controller().call("view.XSelectionSupplier::getSelection");
    if (!selection.offers("sheet.XCellRangeAddressable")) {
        throw InputError(words::not_one_block());
    }
    return address_of(selection);
}

void select_area(const Document& document, Area area) {
    const Any& view = document.controller();
    view.call("view.XSelectionSupplier::select", document.range(area));
    if (area == area.part(0, 0)) { // As after a click: the cursor is there, and nothing is marked.
        view.call("view.XSelectionSupplier::select",
                  document.model().call("lang.XMultiServiceFactory::createInstance",
                                        "com.sun.star.sheet.SheetCellRanges"));
    }
}

sheet::Table read_area(const Document& document, Area area) {
    const Area used = used_part(document, area);
    if (std::int64_t{used.height} * used.width > sheet::most_result_cells) {
        throw InputError(words::too_many_cells(sheet::most_result_cells));
    }
    const Any data = document.range(used).call("sheet.XCellRangeData::getDataArray");
    sheet::Table table(area.height, area.width);
    int row = 0;
    for (uno_Sequence* cells :
         elements<uno_Sequence*>(value_at<uno_Sequence*>(data.data(table_type())))) {
        int column = 0;
        for (const uno_Any& cell : elements<uno_Any>(cells)) {
            const bool is_error = cell.pType->eTypeClass == typelib_TypeClass_VOID;
            if (!table.overfull() && !is_empty_text(cell)) {
                table.set(row, column, is_error ? "#N/A" : read_cell(cell.pType, cell.pData));
            }
            ++column;
        }
        ++row;
    }
    return table;
}

void write_area(Document& document, Area area, const sheet::Table& cells) {
    const Any sheet = document.sheet_at(area.sheet);
    const Area whole = address_of(sheet);
    if (area.top < 0 || area.left < 0 || area.bottom() > whole.bottom() ||
        area.right() > whole.right()) {
        throw InputError(words::off_the_sheet());
    }
    const Any range = document.range(area);
    constexpr int formula_flag = 16;
    const std::vector<Any> formulas =
        range.call("sheet.XCellRangesQuery::queryContentCells", formula_flag)
            .call("sheet.XSheetCellRanges::getRangeAddresses")
            .items();
    if (!formulas.empty()) {
        const Area first = area_of(formulas.front());
        throw InputError(words::formula_in_the_way(first.top, first.left));
    }
    const Sequence owner = write_table(cells);
    uno_Sequence* rows = owner.get();
    document.begin_change();
    try {
        range.call("sheet.XCellRangeData::setDataArray", Any(&rows, table_type()));
    } catch (const Failure&) {
        if (sheet.call("util.XProtectable::isProtected").flag()) {
            throw InputError(words::guarded_cells());
        }
        throw;
    }
}

} // namespace starwright::uno
