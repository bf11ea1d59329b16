// Text in a format that holds no ship that we can read.
#pragma once

#include <string_view>

namespace starwright::input {

/// Throws `Fault`, which names the format: JSON, XML, a link, a file's name and their like.
void refuse_foreign_text(std::string_view text);

} // namespace starwright::input
