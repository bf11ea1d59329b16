// Follows which document is in front, and LibreOffice's quitting. It starts with our first function
// or command, so an ordinary spreadsheet does not load the library. It changes no document.
#pragma once

#include "uno/office.hpp"

namespace starwright::uno {

/// Does nothing while it is watching.
void watch(const Office& office);

} // namespace starwright::uno
