#include "uno/values_copy.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "messages/file.hpp"
#include "messages/rules.hpp"
#include "sheet/catalog.hpp"
#include "uno/cells.hpp"
#include "uno/files.hpp"
#include "workbook/contract.hpp"

namespace starwright::uno {
namespace {

std::string stored_as(const Any& model, std::string_view filter) {
    return written_by([&](const Any& stream) {
        model.call("frame.XStorable::storeToURL", "private:stream",
                   properties({{"FilterName", filter}, {"OutputStream", stream}}));
    });
}

/// The document again, with no window, so that the user's own is not touched.
class HiddenCopy {
public:
    explicit HiddenCopy(const Document& document)
        : model_(document.office().create("sheet.SpreadsheetDocument")) {
        model_.call("frame.XLoadable::load",
                    properties({{"URL", "private:stream"},
                                {"FilterName", "calc8"},
                                {"Hidden", true},
                                {"InputStream", document.office().stream_of(
                                                    stored_as(document.model(), "calc8"))}}));
        model_.call("sheet.XCalculatable::enableAutomaticCalculation", false);
        model_.set("IsUndoEnabled", false);
        model_.set("IsAdjustHeightEnabled", false);
    }
    HiddenCopy(const HiddenCopy&) = delete;
    HiddenCopy& operator=(const HiddenCopy&) = delete;

    ~HiddenCopy() {
        try {
            model_.call("util.XCloseable::close", true);
        } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): whoever objects owns it.
        }
    }

    [[nodiscard]] const Any& model() const { return model_; }

private:
    Any model_;
};

Any cells_of(const Any& sheet, workbook::Area area) {
    return sheet.call("table.XCellRange::getCellRangeByPosition", area.left, area.top, area.right(),
                      area.bottom());
}

std::vector<workbook::Area> blocks_of(const Any& cells, int kind) {
    std::vector<workbook::Area> blocks;
    std::ranges::transform(cells.call("sheet.XCellRangesQuery::queryContentCells", kind)
                               .call("sheet.XSheetCellRanges::getRangeAddresses")
                               .items(),
                           std::back_inserter(blocks), area_of);
    return blocks;
}

bool is_merged_across(const Any& sheet, workbook::Area cell) {
    const Any cursor = sheet.call("sheet.XSpreadsheet::createCursorByRange", cells_of(sheet, cell));
    cursor.call("sheet.XSheetCellCursor::collapseToMergedArea");
    return area_of(cursor.call("sheet.XCellRangeAddressable::getRangeAddress")).width > 1;
}

/// Of what is hidden, only the figures and short codes that the colours go by are kept. So a plan
/// goes, and so do the rows that a filter hides and a game master's secrets.
void clear_what_is_hidden(const Document& document, int index_of_sheet, const Any& sheet) {
    const Any original = document.sheet_at(index_of_sheet);
    constexpr std::size_t longest_code = 40;
    constexpr int comments = 8;
    const std::vector<workbook::Area> shown = visible_in(original);
    const auto is_shown = [&shown](int row, std::optional<int> column) {
        return std::ranges::any_of(shown, [&](workbook::Area part) {
            return part.contains(row, column.value_or(part.left));
        });
    };
    for (const int kind : {constant_cells | comments, formula_cells}) {
        for (const workbook::Area block : blocks_of(original, kind)) {
            const Table values = read_area(document, block);
            for (int index = 0; index < block.height * block.width; ++index) {
                const workbook::Area cell = block.part(index / block.width, index % block.width);
                const std::string text = values.text_at(index / block.width, index % block.width);
                // A list's top lines start in a hidden column, and run on into view.
                const bool is_merged = cell.left == 0 && is_shown(cell.top, std::nullopt) &&
                                       is_merged_across(original, cell);
                if (is_merged || is_shown(cell.top, cell.left) ||
                    (kind == formula_cells && text.empty())) {
                    continue;
                }
                if (kind != formula_cells || !is_shown(cell.top, std::nullopt)) {
                    cells_of(sheet, cell)
                        .call("sheet.XSheetOperation::clearContents",
                              constant_cells | comments | formula_cells);
                } else if (text.size() > longest_code &&
                           std::ranges::any_of(text, is_ascii_letter)) {
                    cells_of(sheet, cell)
                        .call("table.XCellRange::getCellByPosition", 0, 0)
                        .call("text.XTextRange::setString", "…");
                }
            }
        }
    }
}

/// A top line's hint gives way to the note. A warning there stays: its formula does not hold it.
void put_note(const Any& original, const Any& sheet, std::string_view note) {
    constexpr std::size_t ending = 12;
    for (const workbook::Area block : blocks_of(
             cells_of(original, {0, 0, 0, 2, workbook::columns_in_any_calc}), formula_cells)) {
        for (int index = 0; index < block.height * block.width; ++index) {
            const auto cell_in = [&](const Any& tab) {
                return tab.call("table.XCellRange::getCellByPosition",
                                block.left + index % block.width, block.top + index / block.width);
            };
            const Any cell = cell_in(original);
            const std::string text = cell.call("text.XTextRange::getString").text();
            if (text.size() > ending &&
                cell.get("CellStyle").text() == cat(workbook::style_prefix, "Hint")) {
                const bool is_a_hint =
                    cell.call("table.XCell::getFormula")
                        .text()
                        .find(text.substr(text.size() - ending)) != std::string::npos;
                cell_in(sheet).call("text.XTextRange::setString",
                                    cat(note, is_a_hint ? "" : " " + text));
            }
        }
    }
}

void freeze(const Any& original, const Any& sheet, std::string_view note) {
    sheet.call("sheet.XSheetOperation::clearContents", formula_cells);
    for (const workbook::Area block : blocks_of(original, formula_cells)) {
        cells_of(sheet, block)
            .call("sheet.XCellRangeData::setDataArray",
                  cells_of(original, block).call("sheet.XCellRangeData::getDataArray"));
    }
    put_note(original, sheet, note);
}

/// Those that call our functions, and the one by which the sidebar would offer an upgrade.
void drop_names(const Any& owner) {
    const Any names = owner.get("NamedRanges");
    for (const Any& name : names.call("container.XNameAccess::getElementNames").items()) {
        const std::string content = names.call("container.XNameAccess::getByName", name)
                                        .call("sheet.XNamedRange::getContent")
                                        .text();
        if (lower_case(content).find(lower_case(sheet::service_name)) != std::string::npos ||
            name.text() == workbook::names::house_rules) {
            names.call("sheet.XNamedRanges::removeByName", name);
        }
    }
}

} // namespace

bool save_values(const Document& document, std::string_view url, std::string_view note) {
    constexpr std::array<FileKind, 2> kinds{{{"Excel", ".xlsx"}, {"OpenDocument", ".ods"}}};
    const std::string title = document.model().call("frame.XTitle::getTitle").text();
    const std::optional<Destination> file =
        choose_file(document.office(), url, say(msg::file::values_title),
                    say(msg::rules::values_name, title.substr(0, title.rfind('.'))), kinds);
    if (!file) {
        return false;
    }
    if (file->url == document.model().call("frame.XModel::getURL").text()) {
        throw Fault(msg::file::is_the_workbook);
    }
    const HiddenCopy copy(document);
    const Any sheets = copy.model().call("sheet.XSpreadsheetDocument::getSheets");
    for (int index = 0; const Any& sheet : members_of(sheets)) {
        const Any name = sheet.call("container.XNamed::getName");
        const Any original = document.sheet_at(index++);
        if (!sheet.get("IsVisible").flag()) {
            sheets.call("container.XNameContainer::removeByName", name);
            continue;
        }
        try {
            sheet.call("util.XProtectable::unprotect", "");
        } catch (const Failure&) {
            throw Fault(msg::file::tab_has_a_password, name.text());
        }
        freeze(original, sheet, note);
        clear_what_is_hidden(document, index - 1, sheet);
        drop_names(sheet);
    }
    drop_names(copy.model());
    copy.model().call("sheet.XCalculatable::enableAutomaticCalculation", true);
    write_file(document.office(), *file,
               document.office().stream_of(stored_as(
                   copy.model(),
                   lower_case(file->url).ends_with(".ods") ? "calc8" : "Calc MS Excel 2007 XML")));
    return true;
}

} // namespace starwright::uno
