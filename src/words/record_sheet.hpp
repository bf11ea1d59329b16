// The words of the record sheet's table of Movement.
#pragma once

#include <cstdint>
#include <string>

namespace starwright::words {

std::string losses_heading(bool counts_thrusters);
std::string movement_heading(std::int64_t drag);

/// "3", or "3–5"
std::string from_to(std::int64_t least, std::int64_t most);

} // namespace starwright::words
