#pragma once

#include "sheet/host.hpp"
#include "uno/office.hpp"

namespace starwright::uno {

/// Opens a new spreadsheet, since Draw may not be installed, with a sheet for each picture.
void preview_pages(const Office& office, const std::vector<sheet::Picture>& pages);

} // namespace starwright::uno
