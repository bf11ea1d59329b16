#include "uno/carrier.hpp"

#include "base/join.hpp"

namespace starwright::uno {
namespace {

using workbook::Area;

Any sheets_of(const Document& document) {
    return document.model().call("sheet.XSpreadsheetDocument::getSheets");
}

std::string tab_name(const Document& document, int sheet) {
    return document.sheet_at(sheet).call("container.XNamed::getName").text();
}

/// A comment's box is a shape too.
std::ptrdiff_t count_drawings(const Document& document, int sheet) {
    return std::ranges::count_if(
        members_of(document.sheet_at(sheet).call("drawing.XDrawPageSupplier::getDrawPage")),
        [](const Any& shape) {
            return shape.call("drawing.XShapeDescriptor::getShapeType").text() !=
                   "com.sun.star.drawing.CaptionShape";
        });
}

Area cell_at(const Any& address) {
    return {address.field("Sheet").whole(), address.field("Row").whole(),
            address.field("Column").whole()};
}

class CalcCarrier : public workbook::Carrier {
public:
    CalcCarrier(const Document& old, const Document& fresh) : old_(&old), fresh_(&fresh) {}

    std::vector<Comment> comments(int sheet) override {
        std::vector<Comment> all;
        for (const Any& note : members_of(
                 old_->sheet_at(sheet).call("sheet.XSheetAnnotationsSupplier::getAnnotations"))) {
            all.push_back(
                {cell_at(note.call("sheet.XSheetAnnotation::getPosition")), comment_text(note)});
        }
        return all;
    }

    std::vector<Area> formula_cells(int sheet) override {
        std::vector<Area> cells;
        const Any blocks = old_->sheet_at(sheet).call("sheet.XCellRangesQuery::queryContentCells",
                                                      uno::formula_cells);
        for (const Any& address :
             blocks.call("sheet.XSheetCellRanges::getRangeAddresses").items()) {
            const Area block = area_of(address);
            for (int index = 0; index < block.height * block.width; ++index) {
                cells.push_back(block.part(index / block.width, index % block.width));
            }
        }
        return cells;
    }

    std::vector<Name> names() override {
        std::vector<Name> all;
        for (const Any& name : members_of(old_->model().get("NamedRanges"))) {
            all.push_back({name.call("container.XNamed::getName").text(),
                           name.call("sheet.XNamedRange::getContent").text(),
                           cell_at(name.call("sheet.XNamedRange::getReferencePosition"))});
        }
        return all;
    }

    bool has_more_drawings(int old_sheet, int new_sheet) override {
        return count_drawings(*old_, old_sheet) > count_drawings(*fresh_, new_sheet);
    }

    void import_tab(int old_sheet) override {
        sheets_of(*fresh_).call("sheet.XSpreadsheets2::importSheet", old_->model(),
                                tab_name(*old_, old_sheet), count());
    }

    void copy_tab(int new_sheet) override {
        const std::string name = tab_name(*fresh_, new_sheet);
        sheets_of(*fresh_).call("sheet.XSpreadsheets::copyByName", name, free_name(name), count());
    }

    void add_tab(std::string_view name) override {
        sheets_of(*fresh_).call("sheet.XSpreadsheets::insertNewByName", free_name(name), count());
    }

    void rename_tab(int new_sheet, std::string_view name) override {
        if (free_name(name) == name) {
            fresh_->sheet_at(new_sheet).call("container.XNamed::setName", name);
        }
    }

    void set_name(const Name& name) override {
        const Any names = fresh_->model().get("NamedRanges");
        if (names.call("container.XNameAccess::hasByName", name.name)
                .flag()) { // A tab brought it along.
            names.call("sheet.XNamedRanges::removeByName", name.name);
        }
        names.call("sheet.XNamedRanges::addNewByName", name.name, name.content,
                   cell_address(name.origin), 0);
    }

    void carry_number_format(Area old_cell, Area new_cell) override {
        const Any format =
            old_->model()
                .call("util.XNumberFormatsSupplier::getNumberFormats")
                .call("util.XNumberFormats::getByKey", old_->range(old_cell).get("NumberFormat"));
        const Any code = format.get("FormatString");
        const Any locale = format.get("Locale");
        const Any formats = fresh_->model().call("util.XNumberFormatsSupplier::getNumberFormats");
        const int key = formats.call("util.XNumberFormats::queryKey", code, locale, false).whole();
        fresh_->range(new_cell).set(
            "NumberFormat",
            key >= 0 ? Any(key) : formats.call("util.XNumberFormats::addNew", code, locale));
    }

private:
    [[nodiscard]] int count() const {
        return sheets_of(*fresh_).call("container.XIndexAccess::getCount").whole();
    }

    [[nodiscard]] std::string free_name(std::string_view wanted) const {
        std::string name(wanted);
        for (int copy = 2; sheets_of(*fresh_).call("container.XNameAccess::hasByName", name).flag();
             ++copy) {
            name = cat(wanted, " ", copy);
        }
        return name;
    }

    const Document* old_;
    const Document* fresh_;
};

} // namespace

std::unique_ptr<workbook::Carrier> new_carrier(const Document& old, const Document& fresh) {
    return std::make_unique<CalcCarrier>(old, fresh);
}

} // namespace starwright::uno
