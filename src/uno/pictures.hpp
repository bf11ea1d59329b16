// LibreOffice draws our SVG.
#pragma once

#include "uno/office.hpp"
#include "workbook/host.hpp"

#include <string>

namespace starwright::uno {

/// An XGraphic.
Any graphic_of(const Office& office, std::string_view svg);

/// A shape that shows the graphic, on a sheet of a spreadsheet.
Any add_shape(const Any& model, int sheet, const Any& graphic);

/// A sequence of bytes.
Any exported(const Office& office, std::string_view svg, std::string_view mime_type);

/// With no `url`, it asks where. False if the user cancels.
bool save_picture(const Office& office, const workbook::Picture& picture, std::string url);

/// Opens a new spreadsheet, since Draw may not be installed, with a sheet for each picture.
void preview_pages(const Office& office, const std::vector<workbook::Picture>& pages);

} // namespace starwright::uno
