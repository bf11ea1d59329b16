// The installed extension, as a package to hand round.
#pragma once

#include "uno/office.hpp"

#include <optional>
#include <string>

namespace starwright::uno {

std::optional<std::string> packaged_rules(const Office& office);

/// Every installed file, with these rules in place of any that it came with. `url` is as for
/// `choose_file`. False if the user cancels.
bool save_package(const Office& office, std::string_view url, std::string_view name,
                  std::string_view rules);

} // namespace starwright::uno
