// The self-test, and workbooks from earlier versions.
#pragma once

#include <string>
#include <string_view>

namespace starwright::words {

std::string no_office_to_draw();
std::string picture_not_drawn(std::string_view fault);
std::string picture_not_png();
std::string picture_text_is_wrong();

std::string password_stops_mending(std::string_view tab);

} // namespace starwright::words
