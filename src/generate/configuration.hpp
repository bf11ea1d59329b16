// The mark-up of LibreOffice's .xcu files.
#pragma once

#include <string>
#include <string_view>

namespace starwright::generate {

std::string property(std::string_view name, std::string_view value, bool localised = true);

/// A node that is there already.
std::string group(std::string_view name, std::string_view content);

/// A new member of a set.
std::string member(std::string_view name, std::string_view content);

/// The whole file.
std::string configuration(std::string_view package, std::string_view name,
                          std::string_view content);

} // namespace starwright::generate
