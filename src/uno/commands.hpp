#pragma once

#include "uno/reference.hpp"

namespace starwright::uno {

/// The object that the menu's URLs reach.
Reference new_commands(uno_Interface* context);

} // namespace starwright::uno
