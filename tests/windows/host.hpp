// Plays LibreOffice's part: loads starwright.dll, and calls it through its dispatchers.
// It shares no code with src/uno, so a mistake there is not cancelled by the same one here.
#pragma once

#include "support/call.hpp"

#include <uno/dispatcher.h>

#include <string>
#include <vector>

namespace starwright::test::host {

/// What component_getFactory gives. The library's path is in the variable STARWRIGHT_DLL.
uno_Interface* factory(const char* implementation);

/// The object that serves the functions.
uno_Interface* add_in();

bool offers(uno_Interface* object, const char* interface_name);

/// The names that XTypeProvider lists.
std::vector<std::string> types_of(uno_Interface* object);

/// What a cell would show, as `test::call` writes it. An exception is "its type: its message".
std::string call(const std::string& function, const Arguments& arguments = {});

} // namespace starwright::test::host
