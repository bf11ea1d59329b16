// A copy of a workbook that needs no Starwright.
#pragma once

#include "uno/document.hpp"

namespace starwright::uno {

/// As `workbook::Host::save_values`. `url` is as for `choose_file`.
bool save_values(const Document& document, std::string_view url, std::string_view note);

} // namespace starwright::uno
