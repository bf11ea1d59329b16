#include "uno/pictures.hpp"

#include "base/join.hpp"
#include "uno/files.hpp"

#include <algorithm>

namespace starwright::uno {
namespace {

constexpr int page_margin = 1'000; // Lengths are in hundredths of a millimetre.

/// Gives the style, whose paper is the user's usual one.
Any bare_page_style(const Any& model) {
    const Any style = model.call("style.XStyleFamiliesSupplier::getStyleFamilies")
                          .call("container.XNameAccess::getByName", "PageStyles")
                          .call("container.XNameAccess::getByName", "Default");
    for (const char* side : {"LeftMargin", "RightMargin", "TopMargin", "BottomMargin"}) {
        style.set(side, page_margin);
    }
    style.set("HeaderIsOn", false);
    style.set("FooterIsOn", false);
    // Calc prints whole columns and rows, and the last ones may reach past the picture.
    style.set("ScaleToPagesX", short_of(1));
    style.set("ScaleToPagesY", short_of(1));
    return style;
}

Any size_on_page(const Any& graphic, const Any& style) {
    const Any size = graphic.get("Size100thMM");
    const double width = size.field("Width").number();
    const double height = size.field("Height").number();
    const double scale = std::min((style.get("Width").number() - 2 * page_margin) / width,
                                  (style.get("Height").number() - 2 * page_margin) / height);
    return structure("awt.Size", {{"Width", static_cast<int>(width * scale)},
                                  {"Height", static_cast<int>(height * scale)}});
}

std::string unused_sheet_name(const Any& sheets, std::string_view wanted) {
    std::string name = safe_name(wanted);
    for (int copy = 2; sheets.call("container.XNameAccess::hasByName", name).flag(); ++copy) {
        name = cat(safe_name(wanted), " (", copy, ")");
    }
    return name;
}

} // namespace

void preview_pages(const Office& office, const std::vector<workbook::Picture>& pages) {
    const Any model = office.desktop().call("frame.XComponentLoader::loadComponentFromURL",
                                            "private:factory/scalc", "_blank", 0, Any());
    const Any style = bare_page_style(model);
    const Any sheets = model.call("sheet.XSpreadsheetDocument::getSheets");
    const std::vector<Any> blanks = sheets.call("container.XNameAccess::getElementNames").items();
    int index = 0;
    for (const workbook::Picture& page : pages) {
        sheets.call("sheet.XSpreadsheets::insertNewByName", unused_sheet_name(sheets, page.name),
                    index);
        const Any graphic = graphic_of(office, page.svg);
        const Any size = size_on_page(graphic, style);
        add_shape(model, index, graphic).call("drawing.XShape::setSize", size);
        // One column as wide as the picture, so that fitting the page does not shrink it.
        sheets.call("container.XIndexAccess::getByIndex", index++)
            .call("table.XColumnRowRange::getColumns")
            .call("container.XIndexAccess::getByIndex", 0)
            .set("Width", size.field("Width").whole() + 10);
    }
    for (const Any& blank : blanks) {
        sheets.call("container.XNameContainer::removeByName", blank);
    }
    model.call("util.XModifiable::setModified", false);

    const Any view = model.call("frame.XModel::getCurrentController");
    view.call("sheet.XSpreadsheetView::setActiveSheet",
              sheets.call("container.XIndexAccess::getByIndex", 0));
    const Any frame = view.call("frame.XController::getFrame");
    for (const char* command : {".uno:TableSelectAll", ".uno:PrintPreview"}) {
        office.create("frame.DispatchHelper")
            .call("frame.XDispatchHelper::executeDispatch", frame, command, "", 0, Any());
    }
}

} // namespace starwright::uno
