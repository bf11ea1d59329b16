// Plays LibreOffice's part: calls the library through its dispatchers.
// It shares no code with src/uno, so a mistake there is not cancelled by the same one here.
#pragma once

#include "support/call.hpp"

#include <uno/dispatcher.h>

#include <string>
#include <vector>

namespace starwright::test::host {

/// component_getFactory. Here it is linked in, and under Wine it comes from the packaged library.
using GetFactory = void* (*)(const char*, void*, void*);
GetFactory entry_point();

uno_Interface* factory(const char* implementation);

/// The caller releases it.
uno_Interface* create(const char* implementation, uno_Interface* context);

/// The object that serves the functions.
uno_Interface* add_in();

bool offers(uno_Interface* object, const char* interface_name);

/// The names that XTypeProvider lists.
std::vector<std::string> types_of(uno_Interface* object);

/// What a cell would show, as `test::call` writes it. An exception is "its type: its message".
std::string call(const std::string& function, const Arguments& arguments = {});

/// Calls every function with arguments that suit it and that don't.
void call_every_function();

} // namespace starwright::test::host
