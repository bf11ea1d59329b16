#pragma once

#include <string>
#include <string_view>

namespace starwright::sheet {

/// Calc keeps a name that it does not know in small letters. This gives each such call of one of
/// our functions its full name, which every version reads. Any other formula comes back as it is.
std::string respelt(std::string_view formula);

} // namespace starwright::sheet
