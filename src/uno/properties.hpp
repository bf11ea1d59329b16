// The document's own properties, as `sheet::Host` describes them.
#pragma once

#include "uno/document.hpp"

#include <string>
#include <string_view>

namespace starwright::uno {

std::string read_property(const Document& document, std::string_view name);
void write_property(Document& document, std::string_view name, std::string_view text);

} // namespace starwright::uno
