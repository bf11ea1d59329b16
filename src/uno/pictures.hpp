// LibreOffice draws our SVG.
#pragma once

#include "sheet/host.hpp"
#include "uno/office.hpp"

#include <string>

namespace starwright::uno {

/// Without the characters that a file's or a sheet's name may not hold.
std::string safe_name(std::string_view name);

/// An XGraphic.
Any graphic_of(const Office& office, std::string_view svg);

/// A shape that shows the graphic, on a sheet of a spreadsheet.
Any add_shape(const Any& model, int sheet, const Any& graphic);

/// A sequence of bytes.
Any exported(const Office& office, std::string_view svg, std::string_view mime_type);

/// With no `url`, it asks where.
void save_picture(const Office& office, const sheet::Picture& picture, std::string url);

} // namespace starwright::uno
