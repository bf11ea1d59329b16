// What can be wrong with a ship as text. It is thrown as `Refused<TextFault>`.
#pragma once

#include <variant>

namespace starwright::grid {

using TextFault = std::variant<std::monostate>;

} // namespace starwright::grid
