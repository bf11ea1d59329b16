// What is asked when a list already has a ship of the same name.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace starwright::words {

std::string bin_has_others(const std::vector<std::string>& names);
std::string yard_has_others(const std::vector<std::string>& names);

std::string detail_differs(std::string_view label, std::string_view ship, std::string_view held,
                           std::string_view pasted);
std::string only_details_change();
std::string variants_skipped(const std::vector<std::string>& names);

/// Each tells what its button does.
std::string about_replacing();
std::string about_keeping_both();
std::string about_skipping();

std::string replace_button();
std::string keep_both_button();
std::string skip_button();

/// For a script, when both ships can't be kept.
std::string nobody_to_ask();

} // namespace starwright::words
