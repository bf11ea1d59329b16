// Finding, reading and writing a document's cells, as `workbook::Host` describes it.
#pragma once

#include "uno/document.hpp"

#include <optional>

namespace starwright::uno {

int active_sheet(const Document& document);
std::optional<workbook::Area> named_area(const Document& document, std::string_view name);
workbook::Area selected_area(const Document& document);
std::vector<workbook::Area> visible_in(const Any& cells);
std::vector<std::string> tab_names(const Document& document);
std::string formula_in(const Document& document, workbook::Area cell);
void select_area(const Document& document, workbook::Area area);
Table read_area(const Document& document, workbook::Area area);
Table read_typed(const Document& document, workbook::Area area);
void write_area(Document& document, workbook::Area area, const Table& cells);

} // namespace starwright::uno
