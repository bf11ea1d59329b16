// Why a text can't be read as a ship.
#pragma once

#include "grid/text/fault.hpp"

#include <string>

namespace starwright::words {

std::string wording(const grid::TextFault& fault);

} // namespace starwright::words
