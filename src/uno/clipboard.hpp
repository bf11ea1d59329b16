#pragma once

#include "uno/office.hpp"

#include <optional>
#include <string>

namespace starwright::uno {

std::optional<std::string> clipboard_text(const Office& office);
void copy_text(const Office& office, std::string_view text);
void copy_picture(const Office& office, std::string_view svg);

} // namespace starwright::uno
