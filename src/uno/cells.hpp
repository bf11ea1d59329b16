// Finding, reading and writing a document's cells, as `sheet::Host` describes it.
#pragma once

#include "uno/document.hpp"

#include <optional>

namespace starwright::uno {

int active_sheet(const Document& document);
std::optional<sheet::Area> named_area(const Document& document, std::string_view name);
sheet::Area selected_area(const Document& document);
void select_area(const Document& document, sheet::Area area);
sheet::Table read_area(const Document& document, sheet::Area area);
sheet::Table read_typed(const Document& document, sheet::Area area);
void write_area(Document& document, sheet::Area area, const sheet::Table& cells);

} // namespace starwright::uno
