#pragma once

#include "uno/office.hpp"

#include <optional>
#include <string>

namespace starwright::uno {

std::optional<std::string> clipboard_text(const Office& office);
void copy_text(const Office& office, std::string_view text);
void copy_picture(const Office& office, std::string_view svg);

/// Windows and macOS take only our promise of the content, and lose it when LibreOffice quits. Call
/// this then and at no other time: straight after a copy, it deadlocks on Windows.
void leave_clipboard_behind(const Office& office);

} // namespace starwright::uno
