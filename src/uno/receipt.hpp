// The last command's receipt. It stands in the status bar and the sidebar of its window, until the
// player selects something else, edits or undoes.
#pragma once

#include "uno/office.hpp"

namespace starwright::uno {

/// It never throws: the command has been done, whatever becomes of its receipt.
void show_receipt(const Office& office, const Any& frame, const std::string& text);

/// Blank if there is none.
std::string receipt_in(const Any& frame);

} // namespace starwright::uno
