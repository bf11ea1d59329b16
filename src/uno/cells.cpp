#include "uno/cells.hpp"

#include "grid/model/square.hpp"
#include "messages/command.hpp"
#include "uno/values.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace starwright::uno {
namespace {

using workbook::Area;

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

struct Change {
    Any cell;
    Cell was;
    Cell value;
    Area place;
};

std::vector<Change> changes_in(const Document& document, Area area, const Table& cells) {
    const Table present = read_area(document, area);
    std::set<std::pair<int, int>> places;
    for (const Table* table : {&present, &cells}) {
        for (const Table::Entry& entry : table->entries()) {
            places.emplace(entry.row, entry.column);
        }
    }
    const Any range = document.range(area);
    std::vector<Change> changes;
    for (const auto& [row, column] : places) {
        if (cells.at(row, column) != present.at(row, column)) {
            changes.push_back({range.call("table.XCellRange::getCellByPosition", column, row),
                               present.at(row, column), cells.at(row, column),
                               area.part(row, column)});
        }
    }
    return changes;
}

/// Calc recalculates before each clearing, so cells that touch in a column are cleared together.
std::vector<Area> runs_to_clear(const std::vector<Change>& changes) {
    std::vector<Area> runs;
    std::map<int, std::size_t> last_in_column;
    for (const Change& change : changes) {
        if (change.value != Cell("")) {
            continue;
        }
        const auto last = last_in_column.find(change.place.left);
        if (last != last_in_column.end() && runs[last->second].bottom() + 1 == change.place.top) {
            ++runs[last->second].height;
        } else {
            last_in_column[change.place.left] = runs.size();
            runs.push_back(change.place);
        }
    }
    return runs;
}

bool has_formula(const Any& cell) {
    constexpr int formula_content = 3;
    return cell.call("table.XCell::getType").whole() == formula_content;
}

/// Calc itself lets a call write over both.
void check_writable(const Any& cell, bool is_protected) {
    if (has_formula(cell)) {
        const Area place = address_of(cell);
        throw Fault(msg::command::formula_in_the_way,
                    grid::Square{place.top + 1, place.left + 1}.name());
    }
    if (is_protected && cell.get("CellProtection").field("IsLocked").flag()) {
        throw Fault(msg::command::protected_cells);
    }
}

void write_cell(const Any& cell, const Cell& value) {
    if (const auto* figure = std::get_if<double>(&value)) {
        cell.call("table.XCell::setValue", *figure);
    } else if (const auto& text = std::get<std::string>(value); text.empty()) {
        cell.call("table.XCell::setFormula", "");
    } else {
        cell.call("text.XTextRange::setString", text);
    }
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
        throw Fault(msg::command::not_one_block);
    }
    return address_of(selection);
}

std::vector<Area> visible_in(const Any& cells) {
    std::vector<Area> blocks;
    if (cells.offers("sheet.XCellRangesQuery")) {
        const Any visible = cells.call("sheet.XCellRangesQuery::queryVisibleCells");
        std::ranges::transform(visible.call("sheet.XSheetCellRanges::getRangeAddresses").items(),
                               std::back_inserter(blocks), area_of);
    }
    return blocks;
}

std::vector<std::string> tab_names(const Document& document) {
    std::vector<std::string> names;
    const Any sheets = document.model().call("sheet.XSpreadsheetDocument::getSheets");
    for (const Any& name : sheets.call("container.XNameAccess::getElementNames").items()) {
        names.push_back(name.text());
    }
    return names;
}

std::string formula_in(const Document& document, Area cell) {
    const Any found = document.range(cell).call("table.XCellRange::getCellByPosition", 0, 0);
    return has_formula(found) ? found.call("table.XCell::getFormula").text() : "";
}

void select_area(const Document& document, Area area) {
    const Any& view = document.controller();
    area = area.overlap(address_of(document.sheet_at(area.sheet)));
    if (area.height == 0 || area.width == 0) {
        return;
    }
    view.call("view.XSelectionSupplier::select", document.range(area));
    if (area == area.part(0, 0)) { // As after a click: the cursor is there, and nothing is marked.
        view.call("view.XSelectionSupplier::select",
                  document.model().call("lang.XMultiServiceFactory::createInstance",
                                        "com.sun.star.sheet.SheetCellRanges"));
    }
}

Table read_area(const Document& document, Area area) {
    const Area used = used_part(document, area);
    if (std::int64_t{used.height} * used.width > sheet::most_result_cells) {
        throw Fault(msg::command::too_many_cells, sheet::most_result_cells);
    }
    const Any data = document.range(used).call("sheet.XCellRangeData::getDataArray");
    Table table(area.height, area.width);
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

Table read_typed(const Document& document, Area area) {
    const Table shown = read_area(document, area);
    Table typed(area.height, area.width);
    const Any blocks = document.range(used_part(document, area))
                           .call("sheet.XCellRangesQuery::queryContentCells", constant_cells);
    for (const Any& address : blocks.call("sheet.XSheetCellRanges::getRangeAddresses").items()) {
        const Area block = area_of(address);
        for (int row = block.top - area.top; row <= block.bottom() - area.top; ++row) {
            for (int column = block.left - area.left; column <= block.right() - area.left;
                 ++column) {
                typed.set(row, column, shown.at(row, column));
            }
        }
    }
    return typed;
}

void write_area(Document& document, Area area, const Table& cells) {
    const Any sheet = document.sheet_at(area.sheet);
    const Area whole = address_of(sheet);
    if (area.top < 0 || area.left < 0 || area.bottom() > whole.bottom() ||
        area.right() > whole.right()) {
        throw Fault(msg::command::off_the_sheet);
    }
    const std::vector<Change> changes = changes_in(document, area, cells);
    const bool is_protected = sheet.call("util.XProtectable::isProtected").flag();
    for (const Change& change : changes) {
        check_writable(change.cell, is_protected);
    }
    if (changes.empty()) {
        return;
    }
    // Not `setDataArray`: undoing that leaves the new values in the cells that were empty.
    document.at_one_stroke(changes.size(), [&] {
        for (const Change& change : changes) {
            document.if_undo_is_off(
                [cell = change.cell, was = change.was] { write_cell(cell, was); });
            if (change.value != Cell("")) {
                write_cell(change.cell, change.value);
            }
        }
        for (const Area run : runs_to_clear(changes)) {
            document.range(run).call("sheet.XSheetOperation::clearContents", constant_cells);
        }
    });
}

} // namespace starwright::uno
