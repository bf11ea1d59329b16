#include "uno/sheet_editor.hpp"

#include "base/join.hpp"
#include "workbook/contract.hpp"

#include <exception>
#include <utility>

namespace starwright::uno {
namespace {

using workbook::Area;

Area place_of(const Any& range) {
    return area_of(range.call("sheet.XCellRangeAddressable::getRangeAddress"));
}

bool has_name(const Any& container, std::string_view name) {
    return container.call("container.XNameAccess::hasByName", name).flag();
}

Any by_name(const Any& container, std::string_view name) {
    return container.call("container.XNameAccess::getByName", name);
}

std::optional<Area> cells_called(const Any& container, std::string_view name) {
    if (!has_name(container, name)) {
        return std::nullopt;
    }
    const Any cells = by_name(container, name).call("sheet.XCellRangeReferrer::getReferredCells");
    return cells.offers("sheet.XCellRangeAddressable") ? std::optional(place_of(cells))
                                                       : std::nullopt;
}

class CalcSheetEditor : public workbook::SheetEditor {
public:
    explicit CalcSheetEditor(Document& document) : document_(&document) {}
    CalcSheetEditor(const CalcSheetEditor&) = delete;
    CalcSheetEditor& operator=(const CalcSheetEditor&) = delete;

    ~CalcSheetEditor() override {
        try {
            if (has_changed_) { // Even this marks the document as modified.
                document_->model().set("IsAdjustHeightEnabled", true);
            }
            resume_calculating();
        } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the document has gone.
        }
    }

    Area used_area(int sheet) override {
        const Any cursor = document_->sheet_at(sheet).call("sheet.XSpreadsheet::createCursor");
        cursor.call("sheet.XUsedAreaCursor::gotoEndOfUsedArea", false);
        const Area last = place_of(cursor);
        return {sheet, 0, 0, last.bottom() + 1, last.right() + 1};
    }

    bool is_protected(int sheet) override {
        return document_->sheet_at(sheet).call("util.XProtectable::isProtected").flag();
    }

    void set_protection(int sheet, bool on) override {
        document_->begin_change();
        try {
            document_->sheet_at(sheet).call(
                on ? "util.XProtectable::protect" : "util.XProtectable::unprotect", "");
        } catch (const Failure&) {
            if (!is_protected(sheet)) {
                throw;
            }
        }
    }

    std::vector<std::string> contents(Area area) override {
        std::vector<std::string> all;
        const Any rows = document_->range(area).call("sheet.XCellRangeFormula::getFormulaArray");
        for (const Any& row : rows.items()) {
            for (const Any& cell : row.items()) {
                all.push_back(cell.text());
            }
        }
        return all;
    }

    // Undo of a whole range's formulas would leave those in cells that had been empty.
    void set_formula(Area cell, std::string_view formula) override {
        pause_calculating();
        first_cell(cell).call("table.XCell::setFormula", formula);
    }

    void set_array(Area area, std::string_view formula) override {
        changed(area).call("sheet.XArrayFormulaRange::setArrayFormula", formula);
    }

    void set_value(Area cell, std::string_view text) override {
        first_cell(cell).call("text.XTextRange::setString", text);
    }

    void add_comment(Area cell, std::string_view text) override {
        const std::string old =
            comment_text(first_cell(cell).call("sheet.XSheetAnnotationAnchor::getAnnotation"));
        document_->sheet_at(cell.sheet)
            .call("sheet.XSheetAnnotationsSupplier::getAnnotations")
            .call("sheet.XSheetAnnotations::insertNew", cell_address(cell),
                  cat(old, old.empty() ? "" : "\n", text));
    }

    std::optional<Area> named_on(int sheet, std::string_view name) override {
        return cells_called(names_with(sheet, name, false), name);
    }

    void set_name(std::string_view name, Area area, bool own) override {
        const Any cells = changed(area).get("AbsoluteName");
        const Any names = names_with(area.sheet, name, own);
        if (has_name(names, name)) {
            by_name(names, name).call("sheet.XNamedRange::setContent", cells);
        } else {
            names.call("sheet.XNamedRanges::addNewByName", name, cells, cell_address(area), 0);
        }
    }

    void restyle(Area area, std::string_view style) override {
        const Any parts = document_->range(area).call(
            "sheet.XUniqueCellFormatRangesSupplier::getUniqueCellFormatRanges");
        for (const Any& part : members_of(parts)) {
            const std::string present = part.get("CellStyle").text();
            const bool is_ours =
                present == "Default" || present.starts_with(workbook::style_prefix);
            if (present != style && is_ours && has_style(style)) {
                document_->begin_change();
                part.set("CellStyle", style);
            }
        }
    }

    void merge(Area area) override {
        if (!document_->range(area).call("util.XMergeable::getIsMerged").flag()) {
            changed(area).call("util.XMergeable::merge", true);
        }
    }

    void clear_conditional_formats(Area area) override {
        const Any entries = changed(area).get("ConditionalFormat");
        entries.call("sheet.XSheetConditionalEntries::clear");
        changed(area).set("ConditionalFormat", entries);
    }

    void add_conditional_formats(Area area, std::span<const Condition> conditions) override {
        constexpr int by_formula = 9;
        constexpr int by_equal_value = 1;
        const Any entries = changed(area).get("ConditionalFormat");
        for (const Condition& condition : conditions) {
            const bool if_blank = condition.formula.empty();
            const int test = if_blank ? by_equal_value : by_formula;
            entries.call("sheet.XSheetConditionalEntries::addNew",
                         properties({{"Operator", enum_of("sheet.ConditionOperator", test)},
                                     {"Formula1", if_blank ? cat(R"("")") : condition.formula},
                                     {"SourcePosition", cell_address(area)},
                                     {"StyleName", condition.style}}));
        }
        changed(area).set("ConditionalFormat", entries);
    }

    void set_validation(Area area, std::string_view formula) override {
        constexpr int from_a_list = 6;
        const Any validation = changed(area).get("Validation");
        validation.set("Type", enum_of("sheet.ValidationType", from_a_list));
        validation.set("ShowErrorMessage", false);
        validation.call("sheet.XSheetCondition::setFormula1", formula);
        changed(area).set("Validation", validation);
    }

    void set_input_help(Area area, std::string_view text) override {
        const Any validation = changed(area).get("Validation");
        validation.set("ShowInputMessage", true);
        validation.set("InputMessage", text);
        changed(area).set("Validation", validation);
    }

    void insert_column(int sheet, int column, int width) override {
        const Any columns = changed({sheet, 0, column}).call("table.XColumnRowRange::getColumns");
        columns.call("table.XTableColumns::insertByIndex", 0, 1);
        if (width > 0) {
            columns.set("Width", width);
        }
        columns.set("IsVisible", width > 0);
    }

    void set_database_range(std::string_view name, Area area) override {
        // A copy of the tab needs a list of its own.
        std::string own(name);
        for (int copy = 2; database_range(own).value_or(area).sheet != area.sheet; ++copy) {
            own = cat(name, "_", copy);
        }
        const Any address = changed(area).call("sheet.XCellRangeAddressable::getRangeAddress");
        const Any lists = document_->model().get("DatabaseRanges");
        if (!has_name(lists, own)) {
            lists.call("sheet.XDatabaseRanges::addNewByName", own, address);
            by_name(lists, own).set("AutoFilter", true);
        }
        const Any table = by_name(lists, own);
        if (database_range(own) != area) {
            table.call("sheet.XDatabaseRange::setDataArea", address);
        }
        const Any groups = table.call("sheet.XDatabaseRange::getSubTotalDescriptor");
        if (members_of(groups).empty()) {
            groups.call("sheet.XSubTotalDescriptor::addNew", Any(), 0);
            for (const char* setting : {"EnableSort", "SortAscending", "BindFormatsToContent"}) {
                groups.set(setting, true);
            }
        }
    }

    void set_print_area(Area area) override {
        const std::array areas{changed(area).call("sheet.XCellRangeAddressable::getRangeAddress")};
        document_->sheet_at(area.sheet)
            .call("sheet.XPrintAreas::setPrintAreas",
                  sequence("[]com.sun.star.table.CellRangeAddress", areas));
    }

    void sort_by_first_column(Area with_headings) override {
        const std::array fields{structure("table.TableSortField", {{"IsAscending", true}})};
        changed(with_headings)
            .call(
                "util.XSortable::sort",
                properties({{"SortFields", sequence("[]com.sun.star.table.TableSortField", fields)},
                            {"ContainsHeader", true},
                            {"IsSortColumns", false}}));
    }

    int respell_functions() override { return uno::respell_functions(*document_); }

    void recalculate() override {
        resume_calculating();
        document_->model().call("sheet.XCalculatable::calculateAll");
    }

private:
    bool has_style(std::string_view style) {
        const Any all = document_->model().call("style.XStyleFamiliesSupplier::getStyleFamilies");
        return has_name(by_name(all, "CellStyles"), style);
    }

    std::optional<Area> database_range(std::string_view name) {
        return cells_called(document_->model().get("DatabaseRanges"), name);
    }

    void pause_calculating() {
        const Any& model = document_->model();
        if (model.call("sheet.XCalculatable::isAutomaticCalculationEnabled").flag()) {
            model.call("sheet.XCalculatable::enableAutomaticCalculation", false);
            is_held_ = true;
        }
    }

    /// A player who had turned AutoCalculate off finds it still off.
    void resume_calculating() {
        if (std::exchange(is_held_, false)) {
            document_->model().call("sheet.XCalculatable::enableAutomaticCalculation", true);
        }
    }

    Any changed(Area area) {
        document_->begin_change();
        // To fit a row's height, Calc works out all its formulas after each cell is written.
        document_->model().set("IsAdjustHeightEnabled", false);
        has_changed_ = true;
        return document_->range(area);
    }

    Any first_cell(Area area) {
        return changed(area).call("table.XCellRange::getCellByPosition", 0, 0);
    }

    /// The sheet's names, if it has this one or `own`, and otherwise the document's.
    [[nodiscard]] Any names_with(int sheet, std::string_view name, bool own) const {
        const Any local = document_->sheet_at(sheet).get("NamedRanges");
        return own || has_name(local, name) ? local : document_->model().get("NamedRanges");
    }

    Document* document_;
    bool has_changed_ = false;
    bool is_held_ = false; // whether we have turned automatic calculation off
};

} // namespace

std::unique_ptr<workbook::SheetEditor> new_sheet_editor(Document& document) {
    return std::make_unique<CalcSheetEditor>(document);
}

} // namespace starwright::uno
