// Work for LibreOffice's main thread, which holds the SolarMutex while it does it. A command that
// comes from the menu or a script does not hold it, and the clipboard and windows need it.
#pragma once

#include "uno/office.hpp"

#include <functional>

namespace starwright::uno {

/// Returns at once.
void post(const Office& office, std::function<void()> work);

/// Returns when the work is done, as a macro expects of a command, and throws what that threw.
void post_and_wait(const Office& office, std::function<void()> work);

} // namespace starwright::uno
