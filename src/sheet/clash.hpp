// Settling a clash of names, the same way for every list of ships.
#pragma once

#include "sheet/host.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace starwright::sheet {

struct Clash {
    std::string what; // in words
    bool can_replace = true;
    bool can_keep_both = true;
};

/// Asks the user. For a script it keeps both where it can, and otherwise refuses.
Choice settle(Host& host, const Clash& clash);

/// `name`, or if that is taken, the first free one of "name 2", "name 3" and so on.
std::string free_name(std::string_view name, const std::function<bool(std::string_view)>& is_taken);

/// Whether `free_name` could have made `held` from `name`.
bool is_namesake(std::string_view held, std::string_view name);

} // namespace starwright::sheet
